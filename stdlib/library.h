#pragma once

#include <string_view>

namespace spyglass {

/// The class library that the build compiled into the program, for a LibraryImage to read.
std::string_view libraryImageBytes();

}  // namespace spyglass
