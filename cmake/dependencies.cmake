# The libraries that are linked. An installed package finds them through this file too.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(asmjit REQUIRED)
set(Boost_USE_STATIC_LIBS ON)  # Each shared library adds to the start-up time.
find_package(Boost 1.81 REQUIRED COMPONENTS context json)
set(ZLIB_USE_STATIC_LIBS ON)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp gmpxx)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
find_library(CCTZ_LIBRARY cctz REQUIRED)
find_library(SODIUM_LIBRARY NAMES libsodium.a sodium REQUIRED)
