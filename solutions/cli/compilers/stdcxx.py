"""A stand-in for GCC's header of all headers, which Clang's libc++ and Visual C++ lack."""

STDCXX = "bits/stdc++.h"
HEADERS = """
    cassert cctype cerrno cfloat cinttypes climits clocale cmath csetjmp csignal cstdarg cstddef
    cstdint cstdio cstdlib cstring ctime cwchar cwctype
    algorithm array atomic bitset chrono complex deque exception forward_list fstream functional
    initializer_list iomanip ios iostream istream iterator limits list locale map memory mutex new
    numeric ostream queue random ratio regex set sstream stack stdexcept streambuf string thread
    tuple type_traits typeinfo unordered_map unordered_set utility valarray vector
    any charconv optional string_view variant
    bit compare concepts numbers ranges span
"""
STAND_IN = "".join(
    f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in HEADERS.split()
)
