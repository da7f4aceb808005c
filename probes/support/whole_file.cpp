#include "probes/support/whole_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <string>

#include "probes/support/file_attributes.h"
#include "probes/support/write_all.h"

namespace spyglass::io {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kPrivate = S_IRUSR | S_IWUSR;

bool isKernelFolder(const fs::path& folder) {
    constexpr std::array kKinds{PROC_SUPER_MAGIC,    SYSFS_MAGIC,   CGROUP_SUPER_MAGIC,
                                CGROUP2_SUPER_MAGIC, DEBUGFS_MAGIC, TRACEFS_MAGIC};
    struct statfs system{};
    return statfs(folder.c_str(), &system) == 0 && std::ranges::count(kKinds, system.f_type) > 0;
}

/// Unlike fs::canonical(), this follows a link to a file that is not there yet. It stops at a link
/// in /proc, which stands for an open file and not for its name.
fs::path withoutLinks(const fs::path& start) {
    constexpr int kMostLinks = 40;
    fs::path path = fs::absolute(start);
    for (int count = 0; fs::is_symlink(path) && !isKernelFolder(path.parent_path()); ++count) {
        if (count == kMostLinks) refuse(ELOOP);
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

/// Copies the bytes between two offsets to the same place in another file.
void copyRange(int from, int to, off_t start, off_t end) {
    constexpr off_t kMostAtOnce = off_t{16} << 20;
    if (start >= end) return;
    if (lseek(to, start, SEEK_SET) < 0) refuse();
    std::string buffer;
    while (start < end) {
        buffer.resize(static_cast<std::size_t>(std::min(end - start, kMostAtOnce)));
        const ssize_t count = pread(from, buffer.data(), buffer.size(), start);
        if (count <= 0) refuse(count == 0 ? EIO : errno);
        writeAll(to, {buffer.data(), static_cast<std::size_t>(count)});
        start += count;
    }
}

}  // namespace

void writeAll(int descriptor, std::string_view bytes) {
    if (const int error = tryWriteAll(descriptor, bytes); error != 0) refuse(error);
}

bool isReplaceable(const fs::path& path) {
    const fs::path target = withoutLinks(path);
    return !isKernelFolder(target.parent_path()) &&
           (fs::is_regular_file(target) || !fs::exists(target));
}

Descriptor openToWrite(const fs::path& path, int flags) {
    const fs::path target = withoutLinks(path);
    std::error_code ignored;
    if (fs::is_symlink(target) && fs::equivalent(target.parent_path(), "/proc/self/fd", ignored)) {
        return Descriptor(fcntl(std::stoi(target.filename()), F_DUPFD_CLOEXEC, 0));
    }
    return Descriptor(open(path.c_str(), flags | O_WRONLY | O_CLOEXEC | O_NOCTTY, DEFFILEMODE));
}

Draft::Draft(const fs::path& folder, mode_t mode) {
    std::uint64_t number = 0;
    if (getrandom(&number, sizeof number, 0) < 0) refuse();
    const fs::path path = folder / fmt::format(".spyglass-{:016x}.tmp", number);
    const int opened = open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (opened < 0 && (errno == EACCES || errno == EPERM || errno == EROFS)) {
        refusal_ = errno;
        file_ = Descriptor(memfd_create("draft", MFD_CLOEXEC));
    } else {
        file_ = Descriptor(opened);
        path_ = path;
    }
}

Draft::~Draft() {
    if (!path_.empty()) unlink(path_.c_str());
}

bool Draft::renameTo(const fs::path& target) {
    checked(fsync(descriptor()));
    checked(close(checked(fcntl(descriptor(), F_DUPFD_CLOEXEC, 0))));  // NFS tells of errors here.
    if (rename(path_.c_str(), target.c_str()) != 0) {
        if (errno != EBUSY) refuse();
        return false;
    }
    path_.clear();
    synchronize(target.parent_path());
    return true;
}

Replacement::Replacement(const fs::path& path, NewFile newFile) : target_(withoutLinks(path)) {
    if (!isReplaceable(target_)) {
        old_ = openToWrite(target_, 0);
        return;
    }
    int number = open(target_.c_str(), O_RDWR | O_CLOEXEC);
    if (number < 0 && errno == EACCES) number = open(target_.c_str(), O_WRONLY | O_CLOEXEC);
    if (number >= 0 || errno != ENOENT) old_ = Descriptor(number);
    const bool isPrivate = old_.isOpen() || newFile == NewFile::Private;
    const Draft& draft = draft_.emplace(target_.parent_path(), isPrivate ? kPrivate : DEFFILEMODE);
    if (!old_.isOpen() && draft.refusal() != 0) refuse(draft.refusal());
}

void Replacement::commit() {
    if (!draft_) return;
    const bool mayRename = !old_.isOpen() || (draft_->refusal() == 0 && isOnlyName() &&
                                              copyAttributes(old_.number(), descriptor()));
    if (mayRename && draft_->renameTo(target_)) return;
    Descriptor file = copyIntoOld(Rest::Drop);
    checked(fsync(file.number()));
    checked(close(file.release()));
}

/// The file grows first, so a full disk shows before any old byte has changed.
Descriptor Replacement::copyIntoOld(Rest rest) {
    const int file = old_.number();
    const off_t oldSize = statusOf(file).st_size;
    const off_t newSize = statusOf(descriptor()).st_size;
    const off_t shared = std::min(oldSize, newSize);
    const Draft backup(target_.parent_path(), kPrivate);
    copyRange(file, backup.descriptor(), 0, shared);
    off_t changed = 0;
    try {
        copyRange(descriptor(), file, shared, newSize);
        changed = shared;
        copyRange(descriptor(), file, 0, shared);
        checked(fsync(file));
        if (rest == Rest::Drop && newSize < oldSize) checked(ftruncate(file, newSize));
    } catch (const std::system_error&) {
        if (newSize > oldSize) checked(ftruncate(file, oldSize));
        copyRange(backup.descriptor(), file, 0, changed);
        throw;
    }
    if (lseek(file, newSize, SEEK_SET) < 0) refuse();
    return std::move(old_);
}

/// A file that has lost its name meanwhile was replaced by another writer, and the last one wins.
bool Replacement::isOnlyName() const {
    FileStatus named{};
    lstat(target_.c_str(), &named);
    const FileStatus old = statusOf(old_.number());
    return old.st_nlink == 0 || (old.st_nlink == 1 && old.st_ino == named.st_ino);
}

void saveWhole(const fs::path& path, std::string_view bytes, NewFile newFile) {
    Replacement replacement(path, newFile);
    writeAll(replacement.descriptor(), bytes);
    replacement.commit();
}

}  // namespace spyglass::io
