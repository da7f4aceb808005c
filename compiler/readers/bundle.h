// The files that `spyglass bundle` puts after the program in its executable. While that runs they
// lie over the folder in which it started, and cannot be changed.
//
//   the program | entry... | where the entries start | "SPYBNDL1"
//   entry = name size | data size | seconds since 1970 | name | data        (numbers have 64 bits)
//
// A folder's name ends with a slash. The entry with no name has the command line, each word
// ended by a NUL.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass {

class Bundle {
public:
    struct Entry {
        std::string_view data;
        std::int64_t modified = 0;
        bool isFolder = false;
    };

    Bundle() = default;
    /// The entries must outlast it. Throws std::runtime_error if they are damaged.
    Bundle(std::filesystem::path root, std::string_view entries);

    /// Takes up the bundle of this executable, if it has one. Call it before any thread starts.
    static void mount();

    /// It is empty unless one is mounted.
    static const Bundle& own() { return mounted(); }

    static std::string encodeEntry(std::string name, const Entry& entry);
    static std::string encodeEnd(std::uint64_t programBytes);

    [[nodiscard]] bool isEmpty() const { return commandLine_.empty(); }
    [[nodiscard]] const std::vector<std::string>& commandLine() const { return commandLine_; }
    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// Null for a path that is left to the disk.
    [[nodiscard]] const Entry* find(const std::filesystem::path& path) const;

    /// The names that it has in a folder.
    [[nodiscard]] std::vector<std::string> namesIn(const std::filesystem::path& folder) const;

private:
    static Bundle& mounted();
    [[nodiscard]] std::filesystem::path keyFor(const std::filesystem::path& path) const;

    std::filesystem::path root_;
    std::vector<std::string> commandLine_;
    std::map<std::filesystem::path, Entry> entries_;
};

/// The file of the running program. It needs no /proc.
std::filesystem::path ownExecutable();

}  // namespace spyglass
