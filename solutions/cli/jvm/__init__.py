"""One JVM for all the runs of a Java program, each judged as in a JVM of its own."""
