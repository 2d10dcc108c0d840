import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.*;
import javax.tools.ToolProvider;

/**
 * Each line of standard input names a folder. Compiles its Main.java as Java 8, runs that on 0.in,
 * 1.in and so on into 0.out, 1.out, and prints one line: empty, or what went wrong. All the cases
 * share one class, as in the exam, so state that main does not reset shows as a wrong answer.
 */
public class EachCase {
    public static void main(String[] args) throws IOException {
        BufferedReader folders = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        for (String folder; (folder = folders.readLine()) != null; ) {
            try {
                compile(folder);
                run(folder);
                replies.println();
            } catch (Exception error) {
                Throwable cause = error.getCause() == null ? error : error.getCause();
                replies.println(cause.toString().replace('\n', ' '));
            }
        }
    }

    static void compile(String folder) throws IOException {
        List<String> words = new ArrayList<>(Arrays.asList("-Xlint:all,-options", "-Werror"));
        if (!System.getProperty("java.version").startsWith("1.8")) words.add("--release=8");
        words.addAll(Arrays.asList("-encoding", "UTF-8", folder + "/Main.java"));
        OutputStream log = new ByteArrayOutputStream();
        String[] arguments = words.toArray(new String[0]);
        if (ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments) != 0) {
            throw new IOException(log.toString());
        }
    }

    static void run(String folder) throws Exception {
        URL[] path = {new File(folder).toURI().toURL()};
        Method main = new URLClassLoader(path).loadClass("Main").getMethod("main", String[].class);
        for (int n = 0; new File(folder, n + ".in").exists(); n++) {
            try (InputStream in = new FileInputStream(new File(folder, n + ".in"));
                    PrintStream out = new PrintStream(new File(folder, n + ".out"))) {
                System.setIn(in);
                System.setOut(out);
                main.invoke(null, (Object) new String[0]);
            }
        }
    }
}
