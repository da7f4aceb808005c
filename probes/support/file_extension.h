// What the extension of a file's name promises about its contents.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace spyglass::io {

/// In lower case, with its dot. It is empty unless it names a format: `.out`, `.log` and the random
/// end of a temporary file's name promise nothing.
std::string formatExtensionOf(std::string_view path);

/// Answers the same. Throws std::invalid_argument if it names a format other than those on offer.
std::string checkedExtensionOf(std::string_view path,
                               std::initializer_list<std::string_view> offered);

[[noreturn]] void refuseExtension(std::string_view path,
                                  std::initializer_list<std::string_view> offered);

}  // namespace spyglass::io
