import java.io.*;
import java.util.*;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Does what the first line of its input names. */
public class Habits {
    static final long WIDE = 1L << 40; // takes two places in the constant pool
    static int runs;
    static List<long[]> hoard = new LinkedList<>();

    static class Broken {
        static int value = 1 / (runs - 1);
    }

    static int depth(int n) {
        return n == 0 ? 0 : depth(n - 1) + 1;
    }

    static void rest(long milliseconds) {
        try {
            Thread.sleep(milliseconds);
        } catch (InterruptedException e) {
            System.out.println("interrupted");
        }
    }

    static Thread started(Runnable work) {
        Thread thread = new Thread(null, work, "worker", 1 << 27);
        thread.start();
        return thread;
    }

    public static void main(String[] args) throws Exception {
        runs++;
        InputStream raw = new FileInputStream(FileDescriptor.in);
        StringBuilder habit = new StringBuilder();
        for (int letter; (letter = raw.read()) != '\n'; ) habit.append((char) letter);
        PrintStream out = System.out;
        out.println("run " + runs);
        switch (habit.toString()) {
            case "echo":
                out.println(new Scanner(System.in).nextLine());
                System.err.println("디버그");
                break;
            case "exit":
                try {
                    System.exit(0);
                } finally {
                    out.println("finally");
                    System.err.println("finally");
                }
            case "exit 3":
                IntConsumer exit = System::exit;
                exit.accept(3);
            case "exit -1":
                System.exit(-1);
            case "exit caught":
                while (true) {
                    try {
                        System.exit(0);
                    } catch (Throwable e) {
                        out.println("caught");
                    }
                }
            case "exit in a thread":
                started(() -> System.exit(0)).join();
                throw new IllegalStateException();
            case "exit past a thread":
                started(() -> rest(WIDE));
                System.exit(4);
            case "halt":
                Runtime.getRuntime().halt(0);
            case "Runtime.exit":
                Runtime.getRuntime().exit(5);
            case "big stack":
                started(() -> started(() -> {
                    rest(150);
                    out.println(depth(500_000));
                }));
                break;
            case "crash in a thread":
                started(() -> out.println(args[0]));
                break;
            case "daemon":
                Thread daemon = new Thread(() -> rest(WIDE));
                daemon.setDaemon(true);
                daemon.start();
                break;
            case "count threads":
                out.println(Thread.currentThread().getName() + Thread.activeCount());
                Thread.currentThread().interrupt();
                break;
            case "parallel":
                out.println(IntStream.range(0, 1000).parallel().sum());
                break;
            case "crash":
                throw new IOException("틀림");
            case "crash in an initializer":
                out.println(Broken.value);
            case "print a trace":
                new Exception().printStackTrace();
                break;
            case "swap streams":
                System.setIn(new ByteArrayInputStream("7".getBytes()));
                out.println(new Scanner(System.in).next());
                System.setOut(System.err);
                System.out.println("hidden");
                break;
            case "close streams":
                System.in.close();
                System.err.close();
                out.close();
                out.println("lost");
                break;
            case "descriptors":
                try (PrintWriter writer = new PrintWriter(new FileOutputStream(FileDescriptor.out));
                        Scanner scanner = new Scanner(raw)) {
                    writer.println(scanner.nextLine().length());
                }
                break;
            case "no flush":
                new PrintWriter(out).println("lost");
                break;
            case "leave a file":
                out.println(new File("left").createNewFile());
                break;
            case "hold memory":
                hoard.add(new long[40_000_000]);
                break;
            case "loop":
                while (true) runs++;
            case "loop in a thread":
                started(() -> { while (true) runs++; });
                break;
            case "work":
                for (long end = System.nanoTime() + 250_000_000; System.nanoTime() < end; ) runs++;
                break;
            case "sleep":
                rest(WIDE);
            case "overflow":
                out.println(depth(-1));
            case "hoard":
                while (true) hoard.add(new long[100_000]);
            case "flood":
                while (true) out.println("flood flood flood flood flood flood flood flood flood");
            case "flood stderr":
                for (int i = 0; i < 100; i++) System.err.println(new char[10_000]);
                break;
            default:
                throw new IllegalArgumentException(habit.toString());
        }
    }
}
