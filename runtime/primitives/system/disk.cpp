// Files and directories by name. See host.h for how these report a refusal.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <vector>

#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"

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

/// Answers the fields of a FileSystemDirectoryEntry, in its order. A time is seconds and
/// nanoseconds.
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

Value createDirectory(Unused /*self*/, HostPath path) {
    return outcomeOf(mkdir(path.bytes().c_str(), ACCESSPERMS));
}

Value createLink(Unused /*self*/, HostPath link, HostPath target) {
    return outcomeOf(symlink(target.bytes().c_str(), link.bytes().c_str()));
}

/// Deletes a file, an empty directory, or a link itself.
Value deleteEntry(Unused /*self*/, HostPath path) {
    return outcomeOf(std::remove(path.bytes().c_str()));
}

Value renameEntry(Unused /*self*/, HostPath from, HostPath to) {
    return outcomeOf(std::rename(from.bytes().c_str(), to.bytes().c_str()));
}

Value setPermissions(Unused /*self*/, HostPath path, std::int64_t bits) {
    return outcomeOf(chmod(path.bytes().c_str(), static_cast<mode_t>(bits & ALLPERMS)));
}

}  // namespace

PrimitiveRows diskPrimitives() {
    static constexpr std::array kRows{
        primitive<workingDirectory>("diskWorkingDirectory"),
        primitive<linkTarget>("diskLinkTarget"),
        primitive<status>("diskStatus"),
        primitive<childNames>("diskChildNames"),
        primitive<allows>("diskAllows"),
        primitive<createDirectory>("diskCreateDirectory"),
        primitive<createLink>("diskCreateLink"),
        primitive<deleteEntry>("diskDelete"),
        primitive<renameEntry>("diskRename"),
        primitive<setPermissions>("diskSetPermissions"),
    };
    return kRows;
}

}  // namespace spyglass
