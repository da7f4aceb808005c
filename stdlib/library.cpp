#include "stdlib/library.h"

#include <cstdint>

// NOLINTNEXTLINE(modernize-avoid-c-arrays): library_image.S defines it, and only it knows the size.
extern "C" const char spyglassLibraryImage[];
extern "C" const std::uint64_t spyglassLibraryImageSize;

namespace spyglass {

std::string_view libraryImageBytes() {
    return {spyglassLibraryImage, spyglassLibraryImageSize};
}

}  // namespace spyglass
