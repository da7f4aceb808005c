// spyglass_compile_library FOLDER IMAGE
//
// Compiles the class library into the image that the build embeds, and reports every error.
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <filesystem>
#include <fstream>
#include <span>

#include "compiler/library/library_builder.h"
#include "compiler/readers/source_files.h"

namespace {

namespace fs = std::filesystem;

int compileLibrary(const fs::path& folder, const fs::path& imagePath) {
    std::vector<fs::path> paths;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".st") paths.push_back(entry.path());
    }
    std::ranges::sort(paths);

    std::vector<spyglass::SourcePointer> files;
    files.reserve(paths.size());
    for (const fs::path& path : paths) {
        files.push_back(spyglass::readSourceFile(path));
    }
    spyglass::BuiltLibrary library = spyglass::buildLibrary(files);
    if (library.errors.empty()) library.errors = spyglass::breachesOfContract(library.image);
    for (const std::string& error : library.errors) {
        fmt::print(stderr, "{}", error);
    }
    if (!library.errors.empty()) return 1;

    std::ofstream image;
    image.exceptions(std::ios::failbit | std::ios::badbit);
    image.open(imagePath, std::ios::binary);
    image << library.image << std::flush;
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    try {
        if (arguments.size() == 3) return compileLibrary(arguments[1], arguments[2]);
        std::fputs("usage: spyglass_compile_library FOLDER IMAGE\n", stderr);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        std::fputs("\n", stderr);
    }
    return 2;
}
