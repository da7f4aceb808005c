#include "probes/support/whole_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "probes/support/descriptor.h"
#include "probes/support/write_all.h"

namespace spyglass::io {
namespace {

namespace fs = std::filesystem;

/// Unlike fs::canonical(), this follows a link to a file that is not there yet.
fs::path withoutLinks(fs::path path) {
    constexpr int kMostLinks = 40;
    for (int count = 0; fs::is_symlink(path); ++count) {
        if (count == kMostLinks) refuse(ELOOP);
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

}  // namespace

void writeAll(int descriptor, std::string_view bytes) {
    if (const int error = tryWriteAll(descriptor, bytes); error != 0) refuse(error);
}

void saveWhole(const fs::path& path, std::string_view bytes) {
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists) {
        const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
        if (!S_ISREG(old.st_mode)) return writeAll(file.number(), bytes);
    }
    const fs::path target = withoutLinks(path);
    const fs::path draft = target.parent_path() / fmt::format(".spyglass-{}.tmp", gettid());
    unlink(draft.c_str());  // An earlier thread with this id may have been killed halfway.
    Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    try {
        if (exists) fchmod(file.number(), old.st_mode & 0777);
        writeAll(file.number(), bytes);
        checked(fsync(file.number()));
        checked(close(file.release()));
        checked(rename(draft.c_str(), target.c_str()));
    } catch (const std::system_error&) {
        unlink(draft.c_str());
        throw;
    }
}

}  // namespace spyglass::io
