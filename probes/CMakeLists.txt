spyglass_sources(sources)
add_library(spyglass_probes STATIC ${sources} reports/page/assets.S)
target_link_libraries(spyglass_probes PUBLIC fmt::fmt PRIVATE ZLIB::ZLIB)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_writer.hpp REQUIRED)
target_include_directories(spyglass_probes SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})

file(GLOB page_assets CONFIGURE_DEPENDS reports/page/*.html reports/page/*.css reports/page/*.js)
set_source_files_properties(reports/page/assets.S PROPERTIES OBJECT_DEPENDS "${page_assets}")
