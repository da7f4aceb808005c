#include "stdlib/library.h"

#include <cstdint>

// library_image.S defines these.
extern "C" const char kSpyglassLibraryImage[];
extern "C" const std::uint64_t kSpyglassLibraryImageSize;

namespace spyglass {

std::string_view libraryImageBytes() {
    return {kSpyglassLibraryImage, kSpyglassLibraryImageSize};
}

}  // namespace spyglass
