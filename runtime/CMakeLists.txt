spyglass_layer(runtime loader io isolates inspect primitives modules session)
target_link_libraries(spyglass_runtime
    PUBLIC spyglass_vm spyglass_compiler spyglass_model spyglass_stdlib
    PRIVATE Boost::headers Boost::json spyglass::gmp spyglass::utf8proc spyglass::re2
        ZLIB::ZLIB spyglass::zones ${CMAKE_DL_LIBS})

# The modules open their libraries on first use, so the build needs only the headers.
pkg_check_modules(MODULES REQUIRED openssl>=3 sqlite3 libpq libcurl>=7.87 libnats>=3.4)

spyglass_layer(embed embed)
add_library(spyglass::spyglass ALIAS spyglass_embed)
target_link_libraries(spyglass_embed PRIVATE spyglass_runtime spyglass::gmp PUBLIC Threads::Threads)
target_include_directories(spyglass_embed
    INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/embed/include>)
target_compile_features(spyglass_embed PUBLIC cxx_std_20)

# A program that embeds the VM needs nothing from here on.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()
find_package(CLI11 REQUIRED)
spyglass_find_static(edit edit tinfo bsd md)

spyglass_layer(cli cli)
target_link_libraries(spyglass_cli PUBLIC spyglass_runtime PRIVATE spyglass::edit Boost::json ${CMAKE_DL_LIBS})

spyglass_sources(sources main)
add_executable(spyglass ${sources})
target_link_libraries(spyglass PRIVATE spyglass_cli CLI11::CLI11)
if(NOT SPYGLASS_SANITIZE AND NOT SPYGLASS_SANITIZE_THREADS)
    target_link_options(spyglass PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
endif()
spyglass_use_headers(spyglass standard_headers)
target_compile_definitions(spyglass PRIVATE SPYGLASS_VERSION="${PROJECT_VERSION}")
set_target_properties(spyglass PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
