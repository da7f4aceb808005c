spyglass_sources(sources support)
add_library(spyglass_test_support STATIC ${sources})
target_link_libraries(spyglass_test_support PUBLIC fmt::fmt)
spyglass_use_headers(spyglass_test_support standard_headers)
# Only this target knows where the build is, so the others can be cached across checkouts.
target_compile_definitions(spyglass_test_support PRIVATE
    SPYGLASS_PROGRAM="${PROJECT_BINARY_DIR}/spyglass" SPYGLASS_SOURCE_ROOT="${PROJECT_SOURCE_DIR}")

add_executable(run_guest run_guest.cpp)
target_link_libraries(run_guest PRIVATE spyglass_test_support)
spyglass_use_headers(run_guest standard_headers)
set_target_properties(run_guest PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(run_guest spyglass)

configure_file(guest_tests.cmake.in guest_tests.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
    ${CMAKE_CURRENT_BINARY_DIR}/guest_tests.cmake)

if(NOT SPYGLASS_SANITIZE AND NOT SPYGLASS_SANITIZE_THREADS)
    add_test(NAME install/package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${PROJECT_BINARY_DIR})
    set_tests_properties(install/package PROPERTIES TIMEOUT 600 ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endif()

add_subdirectory(fuzz)

find_package(GTest CONFIG QUIET)
find_package(rapidcheck CONFIG QUIET)
if(TARGET GTest::gmock AND rapidcheck_FOUND)
    add_subdirectory(unit)
else()
    message(STATUS "No unit tests: they need GoogleTest, GoogleMock and RapidCheck")
endif()
