#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass::test {

/// Throws std::system_error if the file cannot be read.
std::string readFile(const std::filesystem::path& path);

/// The lines without their newlines. The last line need not have one.
std::vector<std::string> linesOf(std::string_view text);

/// A new, empty folder, removed with all that is in it at the end of the scope.
class TemporaryDirectory {
public:
    TemporaryDirectory();
    TemporaryDirectory(const TemporaryDirectory&) = delete;
    TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
    ~TemporaryDirectory();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Writes a file, making any folders in `name`, and answers its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view contents) const;

private:
    std::filesystem::path path_;
};

}  // namespace spyglass::test
