// Writing a file so that it holds either all that it held or all of the new bytes. Everything here
// throws std::system_error.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "probes/support/descriptor.h"

namespace spyglass::io {

void writeAll(int descriptor, std::string_view bytes);

/// Whether the path leads to a regular file, or to nothing yet. A device, a pipe, a setting under
/// /proc or /sys and an open descriptor such as /dev/stdout have no contents to replace.
bool isReplaceable(const std::filesystem::path& path);

/// As open(2), but /dev/stdout and its like share their position with the descriptor they name.
Descriptor openToWrite(const std::filesystem::path& path, int flags);

/// A hidden file beside another, which is deleted unless it is renamed. It is in memory, with no
/// name, if the folder may not be changed.
class Draft {
public:
    Draft(const std::filesystem::path& folder, mode_t mode);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    [[nodiscard]] int descriptor() const { return file_.number(); }

    /// Why it has no name, or 0 if it has one.
    [[nodiscard]] int refusal() const { return refusal_; }

    /// Answers false if the target is a mount point, as a file that is shared with a container is.
    bool renameTo(const std::filesystem::path& target);

private:
    std::filesystem::path path_;
    Descriptor file_;
    int refusal_ = 0;
};

/// Who may read a file that was not there before. One that was keeps its mode.
enum class NewFile : bool { ByUmask, Private };

/// The next contents of a file, which does not change before commit(). Links are followed. What is
/// not replaceable is simply written to.
class Replacement {
public:
    explicit Replacement(const std::filesystem::path& path, NewFile newFile = NewFile::ByUmask);

    /// Where to write.
    [[nodiscard]] int descriptor() const { return draft_ ? draft_->descriptor() : old_.number(); }

    /// Renames the draft over the file. If that would lose the file's hard links or its owner, the
    /// bytes are copied into the file, and a failure puts the old ones back.
    void commit();

    enum class Rest : bool { Keep, Drop };

    /// In place of commit(), copies the draft over the start of the old file, and answers that.
    Descriptor copyIntoOld(Rest rest);

private:
    [[nodiscard]] bool isOnlyName() const;

    std::filesystem::path target_;
    Descriptor old_;
    std::optional<Draft> draft_;
};

void saveWhole(const std::filesystem::path& path, std::string_view bytes,
               NewFile newFile = NewFile::ByUmask);

}  // namespace spyglass::io
