# How a layer of the source becomes a target. Nearly all of a compiler's time would go to reading
# the same headers, and making the same templates, for file after file. So a folder's files are
# compiled as one unit, over precompiled headers.

# spyglass_unit(VARIABLE FOLDER)
# The path of the file that includes all the C++ sources of a folder, which is named from the root.
function(spyglass_unit variable folder)
    set(${variable} ${PROJECT_BINARY_DIR}/units/${folder}.cpp PARENT_SCOPE)
endfunction()

# spyglass_sources(VARIABLE FOLDER...)
# What to compile for the C++ and assembly sources in and below those folders.
function(spyglass_sources variable)
    list(TRANSFORM ARGN APPEND /*.S OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
    if(SPYGLASS_SEPARATE_FILES)
        list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/)
        set(${variable} ${sources} ${files} PARENT_SCOPE)
        return()
    endif()

    # CMake's own unity files hold absolute paths, so ccache could not share them among checkouts.
    list(TRANSFORM files REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        set(lines ${files})
        list(FILTER lines INCLUDE REGEX "^${folder}/[^/]*$")
        list(TRANSFORM lines REPLACE "(.+)" "#include \"\\1\"\n")
        string(JOIN "" text ${lines})
        spyglass_unit(unit ${folder})
        file(CONFIGURE OUTPUT ${unit} CONTENT "${text}")
        list(APPEND sources ${unit})
    endforeach()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# spyglass_precompile(TARGET HEADER...)
# A target that only precompiles other people's headers, for spyglass_use_headers().
function(spyglass_precompile target)
    set(empty ${PROJECT_BINARY_DIR}/empty.cpp)
    file(CONFIGURE OUTPUT ${empty} CONTENT "")
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${empty})
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} PRIVATE ${ARGN})

    # A precompiled header holds the path of its build folder, so ccache must neither hand it to
    # another, nor go by its bytes. It goes by this file, and by the headers that went into it.
    set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "")
    foreach(extension pch gch)
        file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.${extension}.sum CONTENT "${ARGN}")
    endforeach()
endfunction()

function(spyglass_use_headers target headers)
    target_link_libraries(${target} PRIVATE fmt::fmt)
    # Asked for position-independent code, a program gets other flags than the headers did.
    get_target_property(type ${target} TYPE)
    if(NOT SPYGLASS_SEPARATE_FILES AND NOT (CMAKE_POSITION_INDEPENDENT_CODE AND type STREQUAL EXECUTABLE))
        target_precompile_headers(${target} REUSE_FROM ${headers})
    endif()
endfunction()

# spyglass_layer(NAME FOLDER...)
# The static library spyglass_NAME. An assembly file holds the pages that lie beside it.
function(spyglass_layer name)
    spyglass_sources(sources ${ARGN})
    add_library(spyglass_${name} STATIC ${sources})
    spyglass_use_headers(spyglass_${name} standard_headers)
    list(FILTER sources INCLUDE REGEX "\\.S$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        file(GLOB pages CONFIGURE_DEPENDS ${folder}/*.html ${folder}/*.css ${folder}/*.js)
        set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${pages}")
    endforeach()
endfunction()

set(standard_headers
    <algorithm> <array> <atomic> <bit> <charconv> <chrono> <cmath> <condition_variable> <cstring>
    <deque> <filesystem> <functional> <limits> <map> <memory> <mutex> <optional> <set> <span>
    <sstream> <stdexcept> <string> <string_view> <thread> <tuple> <unordered_map> <unordered_set>
    <utility> <variant> <vector> <fmt/format.h>)
spyglass_precompile(standard_headers ${standard_headers})
