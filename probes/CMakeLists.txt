spyglass_sources(sources)
add_library(spyglass_probes STATIC ${sources} report/page/assets.S)
target_link_libraries(spyglass_probes PUBLIC fmt::fmt PRIVATE ZLIB::ZLIB)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_writer.hpp REQUIRED)
target_include_directories(spyglass_probes SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})

file(GLOB page_assets CONFIGURE_DEPENDS report/page/*.html report/page/*.css report/page/*.js)
set_source_files_properties(report/page/assets.S PROPERTIES OBJECT_DEPENDS "${page_assets}")
