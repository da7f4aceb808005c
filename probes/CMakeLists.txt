spyglass_layer(probes support events reports)
target_link_libraries(spyglass_probes PUBLIC fmt::fmt PRIVATE spyglass::utf8proc ZLIB::ZLIB)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_writer.hpp REQUIRED)
target_include_directories(spyglass_probes SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})

spyglass_layer(model model)
target_link_libraries(spyglass_model PUBLIC spyglass_probes PRIVATE Boost::json)
