// The sanitizers look these up by name, so their settings hold however the program is started.

#ifdef SPYGLASS_SANITIZED
extern "C" {

// Left alone they exit with 1, which a test of an unhandled error would take for a pass.
const char* __asan_default_options() {
    return "exitcode=99:print_suppressions=0";
}

const char* __ubsan_default_options() {
    return "exitcode=99:print_stacktrace=1";
}

// libedit copies the name of each function that is added to it, and never frees the copy.
const char* __lsan_default_suppressions() {
    return "leak:wcsdup";
}
}
#endif
