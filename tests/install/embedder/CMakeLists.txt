# An outside project, which knows only the installed package.
cmake_minimum_required(VERSION 3.25)
project(embedder LANGUAGES CXX)

find_package(spyglass 0.1 REQUIRED)
add_executable(embedder main.cpp)
target_link_libraries(embedder PRIVATE spyglass::spyglass)
