option(SPYGLASS_WERROR "Treat compiler warnings as errors" OFF)
option(SPYGLASS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SPYGLASS_PROBES "Turn this off only to measure what idle probes cost" ON)
option(SPYGLASS_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(SPYGLASS_SEPARATE_FILES "Compile each file alone, with no precompiled headers" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
    # These settings let checkouts in different folders share what they have compiled, with
    # precompiled headers, and spare a miss its pass through the preprocessor.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_PCH_EXTSUM=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(
    "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion;-Wsign-conversion>"
    "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Wno-missing-field-initializers>")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC thinks that a scoped enumerator shadows a class, and sees overlapping copies in sound
    # uses of std::string. Clang's warnings cover both.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-shadow;-Wshadow=local;-Wno-restrict>")
    # It takes any included file for a header, where an anonymous namespace would be a mistake.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fpch-deps>)
else()
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:SHELL:-Xclang -fno-pch-timestamp>")
    # CMake would also name the header's source, in a way that ccache cannot make relative.
    set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Xclang -include-pch -Xclang <PCH_FILE>)
endif()
# Frames, headers and instructions are read as raw words as well as through their types.
add_compile_options(-fno-strict-aliasing)
# A precompiled header must agree on this with all that use it.
add_compile_options(-pthread)
if(NOT SPYGLASS_PROBES)
    add_compile_definitions(SPYGLASS_NO_PROBES)
endif()
if(SPYGLASS_WERROR)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Werror>)
endif()
if(SPYGLASS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    # This check opens a pipe, and reports a sound object as bad when descriptors have run out.
    add_compile_options(-fno-sanitize=vptr)
    add_compile_options(-O1 -g1 -fno-omit-frame-pointer -UNDEBUG)
    add_compile_definitions(SPYGLASS_SANITIZED _GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(SPYGLASS_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread -O1 -g1 -UNDEBUG)
    add_compile_definitions(SPYGLASS_SANITIZED)
    add_link_options(-fsanitize=thread)
endif()
