include(GoogleTest)

# Optimising test code would double the time of a build, and gain nothing.
add_compile_options(-O0)
spyglass_precompile(test_headers ${standard_headers} <gmock/gmock.h> <random>)
target_link_libraries(test_headers PRIVATE GTest::gmock)

add_library(spyglass_test_main OBJECT main.cpp terminal.cpp)
spyglass_use_headers(spyglass_test_main test_headers)
target_link_libraries(spyglass_test_main PUBLIC spyglass_test_support GTest::gmock rapidcheck)

# What a folder's tests link to. Those not named here get the whole runtime.
set(libraries_of_bytecode spyglass_compiler)
set(libraries_of_compiler spyglass_compiler)
set(libraries_of_debugger spyglass_test_support)
set(libraries_of_embed spyglass::spyglass)
set(libraries_of_isolates spyglass_test_support)
set(libraries_of_probes spyglass_probes)
set(libraries_of_shell spyglass_cli)
set(libraries_of_support spyglass_test_support)

# Each folder is one program: the files in tests/unit/heap make heap_test.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    spyglass_sources(sources ${folder})
    add_executable(${folder}_test ${sources})
    target_link_libraries(${folder}_test PRIVATE spyglass_test_main)
    if(DEFINED libraries_of_${folder})
        target_link_libraries(${folder}_test PRIVATE ${libraries_of_${folder}})
    else()
        target_link_libraries(${folder}_test PRIVATE spyglass_runtime)
    endif()
    if(NOT folder MATCHES "^(bytecode|compiler|embed|probes|support)$")
        add_dependencies(${folder}_test spyglass)
    endif()
    spyglass_use_headers(${folder}_test test_headers)
    gtest_discover_tests(${folder}_test
        TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES TIMEOUT 600)
endforeach()

# See scarcity/failing_allocations.h.
target_link_options(scarcity_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
