// Files and directories by name. See host.h for how these report a refusal.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <vector>

#include "probes/support/file_attributes.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

namespace fs = std::filesystem;

Value nameOrRefusal(Heap& heap, const fs::path& path, std::error_code error) {
    return error ? refusal(error.value()) : guestName(heap, path.native()).value();
}

Value workingDirectory(Heap& heap, Unused /*self*/) {
    std::error_code error;
    const fs::path path = fs::current_path(error);
    return nameOrRefusal(heap, path, error);
}

Value linkTarget(Heap& heap, Unused /*self*/, HostPath link) {
    std::error_code error;
    const fs::path path = fs::read_symlink(link.bytes(), error);
    return nameOrRefusal(heap, path, error);
}

/// Follows the links in as much of the path as exists.
Value realPath(Heap& heap, Unused /*self*/, HostPath name) {
    std::error_code error;
    const fs::path path = fs::weakly_canonical(name.bytes(), error);
    return nameOrRefusal(heap, path, error);
}

/// The fields of a FileSystemDirectoryEntry, in order. A time is seconds and nanoseconds.
Value status(Heap& heap, Unused /*self*/, HostPath path, bool followLinks) {
    struct statx file{};
    const int flags = followLinks ? 0 : AT_SYMLINK_NOFOLLOW;
    if (statx(AT_FDCWD, path.bytes().c_str(), flags, STATX_BASIC_STATS | STATX_BTIME, &file) != 0) {
        return refusal();
    }
    std::vector<Value> fields;
    const auto add = [&](auto... numbers) {
        (fields.push_back(makeInteger(heap, static_cast<std::int64_t>(numbers))), ...);
    };
    add(file.stx_mode, file.stx_size, file.stx_ino, file.stx_nlink, file.stx_uid, file.stx_gid);
    add((std::uint64_t{file.stx_dev_major} << 20) | file.stx_dev_minor);
    const statx_timestamp born =
        (file.stx_mask & STATX_BTIME) != 0 ? file.stx_btime : file.stx_ctime;
    for (const statx_timestamp& time : {file.stx_mtime, file.stx_atime, file.stx_ctime, born}) {
        add(time.tv_sec, time.tv_nsec);
    }
    return makeArray(heap, fields).value();
}

Value childNames(Heap& heap, Unused /*self*/, HostPath directory) {
    std::vector<Value> names;
    std::error_code error;
    for (fs::directory_iterator child(directory.bytes(), error), end; !error && child != end;
         child.increment(error)) {
        names.push_back(guestName(heap, child->path().filename().native()).value());
    }
    return error ? refusal(error.value()) : makeArray(heap, names).value();
}

/// `rights` is 4 to read, 2 to write or 1 to execute.
bool allows(Unused /*self*/, HostPath path, std::int64_t rights) {
    return access(path.bytes().c_str(), static_cast<int>(rights & (R_OK | W_OK | X_OK))) == 0;
}

Value createDirectory(Unused /*self*/, HostPath path, bool isPrivate) {
    return outcomeOf(mkdir(path.bytes().c_str(), isPrivate ? S_IRWXU : ACCESSPERMS));
}

Value createHardLink(Unused /*self*/, HostPath name, HostPath file) {
    return outcomeOf(link(file.bytes().c_str(), name.bytes().c_str()));
}

/// Copies what has no bytes to read: a link, a named pipe, a device or a socket.
Value copySpecial(Unused /*self*/, HostPath from, HostPath to) {
    return zeroOrRefusal([&] {
        const std::string copy = to.bytes();
        io::FileStatus original{};
        io::checked(lstat(from.bytes().c_str(), &original));
        const bool isLink = S_ISLNK(original.st_mode);
        if (isLink) {
            fs::copy_symlink(from.bytes(), copy);
        } else {
            io::checked(mknod(copy.c_str(), original.st_mode & S_IFMT, original.st_rdev));
        }
        if (lchown(copy.c_str(), original.st_uid, original.st_gid) != 0 && errno != EPERM &&
            errno != EINVAL) {
            io::refuse();
        }
        if (!isLink) io::checked(chmod(copy.c_str(), original.st_mode & ACCESSPERMS));
    });
}

/// Of a file or a directory, as far as the user may.
Value copyAttributes(Unused /*self*/, HostPath from, HostPath to) {
    return zeroOrRefusal([&] {
        constexpr int kFlags = O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY;
        const io::Descriptor original(open(from.bytes().c_str(), kFlags));
        const io::Descriptor copy(open(to.bytes().c_str(), kFlags | O_NOFOLLOW));
        io::copyAttributes(original.number(), copy.number());
    });
}

Value setTimes(Unused /*self*/, HostPath path, std::int64_t accessSeconds, std::int64_t accessNanos,
               std::int64_t changeSeconds, std::int64_t changeNanos) {
    const std::array times{timespec{accessSeconds, accessNanos},
                           timespec{changeSeconds, changeNanos}};
    return outcomeOf(utimensat(AT_FDCWD, path.bytes().c_str(), times.data(), AT_SYMLINK_NOFOLLOW));
}

Value synchronizePath(Unused /*self*/, HostPath path) {
    return zeroOrRefusal([&] { io::synchronize(path.bytes()); });
}

Value createLink(Unused /*self*/, HostPath link, HostPath target) {
    return outcomeOf(symlink(target.bytes().c_str(), link.bytes().c_str()));
}

/// Deletes a file, an empty directory, or a link itself.
Value deleteEntry(Unused /*self*/, HostPath path) {
    return outcomeOf(std::remove(path.bytes().c_str()));
}

/// On a file system that cannot refuse to replace, such as NFS, only the caller's check applies.
Value renameEntry(Unused /*self*/, HostPath from, HostPath to, bool mayReplace) {
    const auto renameWith = [&](unsigned flags) {
        return renameat2(AT_FDCWD, from.bytes().c_str(), AT_FDCWD, to.bytes().c_str(), flags);
    };
    if (mayReplace) return outcomeOf(renameWith(0));
    const int result = renameWith(RENAME_NOREPLACE);
    return outcomeOf(result != 0 && errno == EINVAL ? renameWith(0) : result);
}

Value setPermissions(Unused /*self*/, HostPath path, std::int64_t bits) {
    return outcomeOf(chmod(path.bytes().c_str(), static_cast<mode_t>(bits & ALLPERMS)));
}

}  // namespace

PrimitiveRows diskPrimitives() {
    static constexpr std::array kRows{
        primitive<workingDirectory>("diskWorkingDirectory"),
        primitive<linkTarget>("diskLinkTarget"),
        primitive<realPath>("diskRealPath"),
        primitive<status>("diskStatus"),
        primitive<childNames>("diskChildNames"),
        primitive<allows>("diskAllows"),
        primitive<createDirectory>("diskCreateDirectory"),
        primitive<createLink>("diskCreateLink"),
        primitive<createHardLink>("diskCreateHardLink"),
        primitive<copySpecial>("diskCopySpecial"),
        primitive<copyAttributes>("diskCopyAttributes"),
        primitive<setTimes>("diskSetTimes"),
        primitive<synchronizePath>("diskSynchronize"),
        primitive<deleteEntry>("diskDelete"),
        primitive<renameEntry>("diskRename"),
        primitive<setPermissions>("diskSetPermissions"),
    };
    return kRows;
}

}  // namespace spyglass
