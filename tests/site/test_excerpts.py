import pytest

from scripts.site import comments, excerpts

JAVA = """\
public class Main {
    static final int[] DR = {0, 1}, DC = {1, 0};
    static Map<Integer, List<Cell>> byRow, seen;

    static class Cell implements Comparable<Cell> {
        int row;
    }

    // why
    static List<int[]> nextMeal(int[][] sea,
            int size) {
        int unseen = 0;

        return null;
    }
}
"""


def test_a_python_excerpt_is_found_by_name_with_its_comment():
    source = "A = 1\n# why\nB: int = 2\n\ndef f():\n    def g():\n        return A\n    g()\n"
    wanted = "# why\nB: int = 2\n\n\ndef g():\n    return A"
    assert excerpts.python_excerpt(source, ["B", "f.g"]) == wanted
    with pytest.raises(LookupError, match="defines no h"):
        excerpts.python_excerpt(source, ["h"])


def test_a_java_excerpt_is_found_by_its_python_name():
    found = [names for names, _ in excerpts.declarations(JAVA, "Main.java")]
    assert found == [{"DR", "DC"}, {"byRow", "seen"}, {"Cell"}, {"nextMeal"}]
    assert excerpts.braced_excerpt(JAVA, "Main.java", ["next_meal"]) == (
        "// why\nstatic List<int[]> nextMeal(int[][] sea,\n        int size) {\n"
        "    int unseen = 0;\n\n    return null;\n}"
    )


def test_a_cpp_excerpt_keeps_a_struct_whole_and_leaves_its_neighbours_out():
    source = "#include <vector>\nstruct Cell {\n    int row;\n};\n\nint sea[9][9];\nint f() {\n}\n"
    wanted = "struct Cell {\n    int row;\n};\n\nint sea[9][9];"
    assert excerpts.braced_excerpt(source, "main.cpp", ["Cell", "sea"]) == wanted


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("x.py", 'def f():\n    """wall"""\n    return "# wall"  # wall\n'),
        ("Main.java", '// wall\nString s = "// wall"; // wall\n'),
        ("main.cpp", '#include <map>\n// wall\nstring s = "// wall"; // wall\n'),
    ],
)
def test_comments_are_translated_and_strings_are_not(file, source):
    korean = comments.translated(source, file, {"wall": "벽"})
    assert (korean.count("벽"), korean.count(' wall"')) == (2, 1)
    assert korean.replace("벽", "wall") == source
    with pytest.raises(LookupError, match="no Korean: wall"):
        comments.translated(source, file, {})
