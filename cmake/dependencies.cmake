# The libraries that are linked. An installed package finds them through this file too.
#
# They are static, so that the program needs only the C library and starts sooner.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(asmjit REQUIRED)
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED COMPONENTS context json)
set(ZLIB_USE_STATIC_LIBS ON)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)

# The target spyglass::NAME, for libraries that are given each before those that it uses.
function(spyglass_find_static name)
    if(TARGET spyglass::${name})
        return()
    endif()
    add_library(spyglass::${name} INTERFACE IMPORTED GLOBAL)
    foreach(each IN LISTS ARGN)
        find_library(SPYGLASS_LIBRARY_${each} NAMES lib${each}.a ${each} REQUIRED)
        target_link_libraries(spyglass::${name} INTERFACE ${SPYGLASS_LIBRARY_${each}})
    endforeach()
endfunction()

spyglass_find_static(gmp gmpxx gmp)
spyglass_find_static(re2 re2)
spyglass_find_static(sodium sodium)
spyglass_find_static(utf8proc utf8proc)
spyglass_find_static(zones absl_time absl_time_zone absl_civil_time absl_int128 absl_strings
    absl_strings_internal absl_throw_delegate absl_base absl_raw_logging_internal absl_spinlock_wait)
