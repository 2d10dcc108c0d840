package gridbook;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.*;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Runs a program again and again, with its classes loaded afresh. The arguments are the folder of
 * those classes and the name of the main one.
 *
 * <p>Each line of standard input names a folder, whose files "input" and "output" are a run's
 * streams. After the run, its exit code follows its error output. If the run has left this JVM
 * unfit for another, the JVM ends with that code instead.
 */
public final class Host {
    // The program's classes are rewritten to use these and exit(), in place of the JVM's own.
    public static FileDescriptor in, out;

    private static final long UNWINDING_MILLISECONDS = 200;
    private static final int COLLECTIONS_TO_SHRINK = 4; // the heap is given back in steps
    private static final Runtime JVM = Runtime.getRuntime();
    private static final Thread HOST = Thread.currentThread();
    private static final ThreadGroup ALL_THREADS = HOST.getThreadGroup().getParent();
    private static final ThreadGroup PROGRAM_THREADS = new ThreadGroup(ALL_THREADS, "main");
    private static final PrintStream STDERR = System.err;
    private static volatile Run current;

    public static void main(String[] args) throws Exception {
        URL[] classes = {new File(args[0]).toURI().toURL()};
        mainMethod(new URLClassLoader(classes, Host.class.getClassLoader()), args[1]);
        Requests requests = new Requests();
        requests.start();
        List<Thread> ours = threadsBut(Collections.<Thread>emptyList());
        long roomyHeap = 2 * JVM.totalMemory();
        try {
            while (true) {
                File folder = new File(requests.folders.take());
                // Not sooner: the judge measures a run's memory once it is over.
                for (int i = 0; i < COLLECTIONS_TO_SHRINK && JVM.totalMemory() > roomyHeap; i++) {
                    System.gc();
                }
                current = new Run(folder, classes, args[1]);
                current.complete(ours);
                if (!threadsBut(ours).isEmpty()) JVM.halt(current.code);
                STDERR.print("\0gridbook: exit " + current.code + "\0");
                current = null;
            }
        } catch (OutOfMemoryError programHoldsTheHeap) {
            JVM.halt(current == null ? 1 : current.code);
        }
    }

    /** The program may catch the error and go on, but nothing that it does then is seen. */
    public static void exit(int code) {
        current.exit(code);
        throw new Error("System.exit");
    }

    private static Method mainMethod(ClassLoader loader, String name) throws Exception {
        Method main = loader.loadClass(name).getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
            throw new NoSuchMethodException("static void main");
        }
        main.setAccessible(true); // its class need not be public
        return main;
    }

    private static List<Thread> threadsBut(List<Thread> ours) {
        Thread[] room = new Thread[ALL_THREADS.activeCount() + ours.size() + 1];
        int count = ALL_THREADS.enumerate(room);
        List<Thread> threads = new ArrayList<>(Arrays.asList(room).subList(0, count));
        threads.removeAll(ours);
        return threads;
    }

    /** Reads even during a run, so that the JVM ends with the judge, however that is killed. */
    private static final class Requests extends Thread {
        final BlockingQueue<String> folders = new LinkedBlockingQueue<>();
        private final BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));

        Requests() {
            super("requests"); // a nameless thread would take the program's "Thread-0"
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                for (String line; (line = lines.readLine()) != null; ) folders.add(line);
            } catch (IOException judgeIsGone) {
                // as at the end of the input
            } finally {
                JVM.halt(0);
            }
        }
    }

    /** The program's main thread. */
    private static final class Run extends Thread {
        volatile int code;
        private boolean exited;
        private final String mainClass;
        private final URLClassLoader loader;
        private final FileInputStream input;
        private final FileOutputStream output;
        private final ErrorOutput errors = new ErrorOutput();

        Run(File folder, URL[] classes, String mainClass) throws IOException {
            super(PROGRAM_THREADS, "main");
            this.mainClass = mainClass;
            loader = new URLClassLoader(classes, Host.class.getClassLoader());
            input = new FileInputStream(new File(folder, "input"));
            output = new FileOutputStream(new File(folder, "output"));
            setContextClassLoader(loader);
        }

        void complete(List<Thread> ours) throws IOException, InterruptedException {
            in = input.getFD();
            out = output.getFD();
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(errors), true, "UTF-8"));
            start();
            try {
                join();
                for (Thread next; (next = notDaemon(threadsBut(ours))) != null; ) next.join();
            } catch (InterruptedException byExit) {
                // the threads are unwinding
            }
            exit(code);
            Thread.interrupted();
            long deadline = System.nanoTime() / 1_000_000 + UNWINDING_MILLISECONDS;
            for (Thread thread : threadsBut(ours)) {
                long left = deadline - System.nanoTime() / 1_000_000;
                if (left > 0 && !thread.isDaemon()) thread.join(left);
            }
            loader.close();
        }

        @Override
        public void run() {
            try {
                mainMethod(loader, mainClass).invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException wrapped) {
                crash(wrapped.getCause());
            } catch (Throwable error) {
                crash(error);
            }
        }

        private void crash(Throwable error) {
            synchronized (errors) {
                if (exited) return;
                code = 1;
            }
            getUncaughtExceptionHandler().uncaughtException(this, error);
        }

        void exit(int code) {
            synchronized (errors) {
                if (exited) return;
                exited = true;
                this.code = code;
                errors.close();
                try {
                    output.close();
                    input.close();
                } catch (IOException unfit) {
                    JVM.halt(code);
                }
                HOST.interrupt();
            }
        }

        private static Thread notDaemon(List<Thread> threads) {
            for (Thread thread : threads) if (!thread.isDaemon()) return thread;
            return null;
        }
    }

    /** Closing it leaves the real one open. */
    private static final class ErrorOutput extends OutputStream {
        private boolean closed;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            if (!closed) STDERR.write(bytes, start, length);
        }

        @Override
        public synchronized void close() {
            closed = true;
        }
    }
}
