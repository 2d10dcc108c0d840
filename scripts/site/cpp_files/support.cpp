// Linked into every program that the page compiles. WebAssembly lets pass much that would crash
// elsewhere, and lacks some that works elsewhere; this tells the two apart and says which it was.
// solutions/browser/cpp_notes.py explains these messages to the reader.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// In the order of ENDINGS in scripts/web/cpp/launcher.ts.
enum Ending { CRASHED, THREW, OUT_OF_MEMORY, UNSUPPORTED };

extern "C" [[noreturn, clang::import_module("gridbook"), clang::import_name("end")]]
void gridbook_end(Ending);

// As Clang lays them out for its sanitizers (compiler-rt/lib/ubsan/ubsan_handlers.h).
using Value = uintptr_t;  // a number, or the address of one that does not fit
struct Place { const char *file; unsigned line, column; };
struct Type { uint16_t kind, info; char name[1]; };
struct Operation { Place place; const Type *type, *other; };

namespace {

// An index this far out would probably leave a real process's memory.
constexpr long long FAR = 1 << 16;

[[noreturn]] void fail(Ending ending, const char *message) {
    fprintf(stderr, "%s\n", message);
    gridbook_end(ending);
}

[[noreturn]] void fail(Ending ending, const Place &place, const char *message) {
    fprintf(stderr, "%s:%u:%u: error: ", place.file, place.line, place.column);
    fail(ending, message);
}

long long value_of(const Type &type, Value handle) {
    if (1 << (type.info >> 1) > 32) return *reinterpret_cast<long long *>(handle);
    return static_cast<int32_t>(handle);
}

void refuse_long(const Operation *at, const Type *type) {
    if (strstr(type->name, "'long'") || strstr(type->name, "'unsigned long'"))
        fail(UNSUPPORTED, at->place, "the value does not fit a 32-bit long");
}

}  // namespace

#include "streams.h"

namespace std { inline namespace __2 {
// The library was built without exceptions, and comes here where it would throw.
[[noreturn]] void __libcpp_verbose_abort(const char *format, ...) noexcept {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    fail(strstr(format, "was thrown") ? THREW : CRASHED, "");
}
}}

extern "C" {

// A near miss goes on, as it does on a judge, but is reported once.
void __ubsan_handle_out_of_bounds(Operation *at, Value handle) {
    static bool reported;
    long long index = value_of(*at->other, handle);
    bool fatal = index < -FAR || index > FAR;
    if (reported && !fatal) return;
    reported = true;
    fprintf(stderr, "%s:%u:%u: %s: index %lld is out of bounds for %s\n", at->place.file,
            at->place.line, at->place.column, fatal ? "error" : "warning", index, at->type->name);
    if (fatal) gridbook_end(CRASHED);
}

// Unused parameters must stay: a call that does not match its function's signature traps.
void __ubsan_handle_type_mismatch_v1_abort(Place *at, Value) { fail(CRASHED, *at, "null pointer"); }
void __ubsan_handle_divrem_overflow_abort(Place *at, Value, Value) {
    fail(CRASHED, *at, "division by zero");
}
void __ubsan_handle_missing_return(Place *at) {
    fail(CRASHED, *at, "the function ended without returning a value");
}

void __ubsan_handle_add_overflow(Operation *at, Value, Value) { refuse_long(at, at->type); }
void __ubsan_handle_sub_overflow(Operation *at, Value, Value) { refuse_long(at, at->type); }
void __ubsan_handle_mul_overflow(Operation *at, Value, Value) { refuse_long(at, at->type); }
void __ubsan_handle_negate_overflow(Operation *at, Value) { refuse_long(at, at->type); }
void __ubsan_handle_divrem_overflow(Operation *at, Value, Value) { refuse_long(at, at->type); }
void __ubsan_handle_shift_out_of_bounds(Operation *at, Value, Value) { refuse_long(at, at->type); }
void __ubsan_handle_implicit_conversion(Operation *at, Value, Value) { refuse_long(at, at->other); }
void __ubsan_handle_float_cast_overflow(Operation *at, Value) { refuse_long(at, at->other); }

void *__cxa_allocate_exception(size_t size) { return new char[size]; }
void __cxa_free_exception(void *) {}
void __cxa_rethrow() { fail(THREW, "an exception was thrown"); }
void __cxa_throw(void *, const char *const *type_info, void *) {
    fprintf(stderr, "%s: ", type_info[1]);
    __cxa_rethrow();
}

void *__real_sbrk(intptr_t);
void *__wrap_sbrk(intptr_t bytes) {
    void *start = __real_sbrk(bytes);
    if (start == reinterpret_cast<void *>(-1)) gridbook_end(OUT_OF_MEMORY);
    return start;
}

int __wrap_pthread_create(void *, void *, void *, void *) {
    fail(UNSUPPORTED, "threads are not available");
}

// `system("pause")` fails on a judge too, and harms nothing.
[[gnu::weak]] int system(const char *) { return -1; }

}  // extern "C"
