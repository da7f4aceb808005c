spyglass_sources(sources)
list(FILTER sources EXCLUDE REGEX "/cli/(main|sanitizer_defaults).cpp$")
list(FILTER sources EXCLUDE REGEX "/runtime/embed/(detail/)?[^/]*$")
add_library(spyglass_runtime STATIC ${sources} observe/page/assets.S model/report/assets.S)
target_link_libraries(spyglass_runtime
    PUBLIC spyglass_vm spyglass_compiler spyglass_stdlib
    PRIVATE Boost::headers Boost::json PkgConfig::GMP PkgConfig::UTF8PROC PkgConfig::RE2 PkgConfig::LIBEDIT)

file(GLOB page_assets CONFIGURE_DEPENDS observe/page/*.html observe/page/*.css observe/page/*.js)
set_source_files_properties(observe/page/assets.S PROPERTIES OBJECT_DEPENDS "${page_assets}")
set_source_files_properties(model/report/assets.S PROPERTIES
    OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/model/report/page.css)

add_subdirectory(embed)

find_package(CLI11 REQUIRED)
add_executable(spyglass cli/main.cpp cli/sanitizer_defaults.cpp)
target_link_libraries(spyglass PRIVATE spyglass_runtime CLI11::CLI11)
target_compile_definitions(spyglass PRIVATE SPYGLASS_VERSION="${PROJECT_VERSION}")
set_target_properties(spyglass PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
