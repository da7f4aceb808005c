# An outside project, which knows only the installed package.
cmake_minimum_required(VERSION 3.25)
project(embedder LANGUAGES CXX)

find_package(spyglass 0.1 REQUIRED)
add_executable(embedder main.cpp)
target_link_libraries(embedder PRIVATE spyglass::spyglass)

configure_file(manual.cpp.in manual.cpp COPYONLY)
add_executable(manual manual.cpp)
target_include_directories(manual PRIVATE .)
target_link_libraries(manual PRIVATE spyglass::spyglass)
