// Part of support.cpp. libc++ reads and writes a number some twenty times more slowly than GCC's
// library, which would cost a fair program its time limit. These take over the plain cases.
#include <charconv>
#include <iostream>
#include <limits>

namespace {

// It has no buffer of its own, so that `cin` and `scanf` can still be mixed.
class StandardInput : public std::streambuf {
    int last = EOF;
    int underflow() override { return ungetc(getchar_unlocked(), stdin); }
    int uflow() override { return last = getchar_unlocked(); }
    int pbackfail(int c) override { return ungetc(c == EOF ? last : c, stdin); }
};

// After the library's own, which has 100, and before the program's.
[[gnu::constructor(101)]] void replace_standard_input() { std::cin.rdbuf(new StandardInput); }

bool is_plain(const std::ios &stream) {
    auto flags = stream.flags() & ~(stream.floatfield | stream.adjustfield | stream.boolalpha);
    return stream.good() && !stream.width() && flags == (stream.dec | stream.skipws);
}

template <class T> std::istream &read(std::istream &in, T &number) {
    if (in.tie()) in.tie()->flush();
    std::streambuf &buffer = *in.rdbuf();
    int c = buffer.sgetc();
    while (isspace(c)) c = buffer.snextc();
    if (c == EOF) return in.setstate(in.eofbit | in.failbit), in;

    const int sign = c == '-' ? -1 : 1;
    if (c == '-' || c == '+') c = buffer.snextc();
    const bool has_digits = isdigit(c);
    bool overflowed = false;
    for (number = 0; isdigit(c); c = buffer.snextc()) {
        overflowed |= __builtin_mul_overflow(number, T{10}, &number);
        overflowed |= __builtin_add_overflow(number, T{sign * (c - '0')}, &number);
    }
    using limits = std::numeric_limits<T>;
    if (overflowed && std::is_same_v<T, long>) fail(UNSUPPORTED, "the input does not fit a 32-bit long");
    if (overflowed) number = sign < 0 ? limits::min() : limits::max();
    in.setstate((c == EOF ? in.eofbit : 0) | (overflowed || !has_digits ? in.failbit : 0));
    return in;
}

template <class T> std::ostream &write(std::ostream &out, T number) {
    char text[24];
    return out.write(text, std::to_chars(text, std::end(text), number).ptr - text);
}

}  // namespace

// The linker sends the program's calls here: see WRAPPED in scripts/web/cpp/clang.ts.
#define TAKE_OVER(Stream, Argument, symbol, faster)                                            \
    extern "C" Stream &__real_##symbol(Stream &, Argument);                                    \
    extern "C" Stream &__wrap_##symbol(Stream &stream, Argument number) {                      \
        return is_plain(stream) ? faster(stream, number) : __real_##symbol(stream, number);    \
    }

TAKE_OVER(std::istream, int &, _ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi, read)
TAKE_OVER(std::istream, long &, _ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERl, read)
TAKE_OVER(std::istream, long long &, _ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERx, read)
TAKE_OVER(std::ostream, int, _ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEi, write)
TAKE_OVER(std::ostream, long long, _ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEx, write)
