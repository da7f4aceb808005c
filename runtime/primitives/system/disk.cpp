// Files and directories by name. See host.h for how these report a refusal.
//
// Each call is made on a worker thread, unless it is sure to be brief or could hold up nobody.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <deque>
#include <filesystem>
#include <vector>

#include "compiler/readers/bundle.h"
#include "probes/support/file_attributes.h"
#include "runtime/io/local_disk.h"
#include "runtime/io/shared_file.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

namespace fs = std::filesystem;

/// `call` is given the path, and answers a conclusion.
Value callWith(Vm& vm, bool isBrief, WorkKind kind, const char* name, std::string path,
               const auto& call) {
    if (isBrief) return orRefusal([&] { return call(path)(vm); });
    return answerFromWorker(
        vm, kind, name,
        [kind, call, target = std::move(path)](const std::stop_token& /*stop*/) -> Conclusion {
            if (kind == WorkKind::Reads) io::learnAbout(target);
            return call(target);
        });
}

Value ask(Vm& vm, HostPath path, bool followsLink, const auto& call) {
    std::string name = path.bytes();
    mode_t mode = 0;
    const bool isBrief = io::isAlone(vm) || io::isAtHand(name, followsLink, mode);
    return callWith(vm, isBrief, WorkKind::Reads, "status", std::move(name), call);
}

/// `call` is given the path, and returns as a system call does.
Value change(Vm& vm, bool isBrief, const char* name, HostPath path, const auto& call) {
    if (Bundle::own().find(path.bytes()) != nullptr) return refusal(EROFS);
    return callWith(
        vm, isBrief, WorkKind::Changes, name, path.bytes(),
        [call](const std::string& target) { return answering(outcomeOf(call(target.c_str()))); });
}

/// Listing a folder and freeing a file take time by their sizes.
bool isAloneWithSmall(Vm& vm, HostPath path, int flags = AT_SYMLINK_NOFOLLOW) {
    constexpr off_t kMostForFolder = off_t{16} << 10;
    constexpr off_t kMostForFile = off_t{1} << 20;
    io::FileStatus file{};
    return io::isAlone(vm) &&
           (fstatat(AT_FDCWD, path.bytes().c_str(), &file, flags) != 0 ||
            file.st_size <= (S_ISDIR(file.st_mode) ? kMostForFolder : kMostForFile));
}

Conclusion answeringName(const fs::path& path) {
    return [name = path.native()](Vm& vm) { return guestName(vm.heap, name).value(); };
}

Value workingDirectory(Heap& heap, Unused /*self*/) {
    return orRefusal([&] { return guestName(heap, fs::current_path().native()).value(); });
}

/// Nil unless this executable is a bundle.
Value bundleRoot(Heap& heap, Unused /*self*/) {
    const Bundle& bundle = Bundle::own();
    return bundle.isEmpty() ? Value::nil() : guestName(heap, bundle.root().native()).value();
}

Value linkTarget(Vm& vm, Unused /*self*/, HostPath link) {
    return ask(vm, link, /*followsLink=*/false,
               [](const std::string& path) { return answeringName(fs::read_symlink(path)); });
}

/// Follows the links in as much of the path as exists.
Value realPath(Vm& vm, Unused /*self*/, HostPath name) {
    return ask(vm, name, /*followsLink=*/true,
               [](const std::string& path) { return answeringName(fs::weakly_canonical(path)); });
}

/// The fields of a FileSystemDirectoryEntry, in order. A time is seconds and nanoseconds.
Value fieldsOf(Heap& heap, const struct statx& file) {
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

Value status(Vm& vm, Unused /*self*/, HostPath name, bool followsLink) {
    if (const Bundle::Entry* bundled = Bundle::own().find(name.bytes())) {
        struct statx file{.stx_nlink = 1, .stx_size = bundled->data.size()};
        file.stx_mode = bundled->isFolder ? S_IFDIR | 0555 : S_IFREG | 0444;
        file.stx_ino = std::hash<std::string>()(name.bytes()) >> 8;
        file.stx_mtime.tv_sec = bundled->modified;
        file.stx_atime = file.stx_ctime = file.stx_mtime;
        return fieldsOf(vm.heap, file);
    }
    return ask(vm, name, followsLink, [followsLink](const std::string& path) {
        struct statx file{};
        const int flags = followsLink ? 0 : AT_SYMLINK_NOFOLLOW;
        const int error =
            statx(AT_FDCWD, path.c_str(), flags, STATX_BASIC_STATS | STATX_BTIME, &file) == 0
                ? 0
                : errno;
        return [file, error](Vm& asker) {
            return error == 0 ? fieldsOf(asker.heap, file) : refusal(error);
        };
    });
}

/// The names in a folder, in batches that are quick to turn into Strings. Each name ends with a
/// NUL.
struct Listing : Resource {
    static constexpr std::size_t kBatchBytes = std::size_t{8} << 10;

    std::deque<std::string> batches;
};

std::deque<std::string> batchesOfNamesIn(const std::string& folder) {
    std::deque<std::string> batches(1);
    const auto add = [&](const std::string& name) {
        if (batches.back().size() > Listing::kBatchBytes) batches.emplace_back();
        batches.back() += name + '\0';
    };
    const Bundle& bundle = Bundle::own();
    std::ranges::for_each(bundle.namesIn(folder), add);
    if (bundle.find(folder) != nullptr && !fs::is_directory(folder)) return batches;
    for (const fs::directory_entry& child : fs::directory_iterator(folder)) {
        if (bundle.find(child.path()) == nullptr) add(child.path().filename());
    }
    return batches;
}

Value listChildren(Vm& vm, Unused /*self*/, HostPath folder) {
    return callWith(vm, isAloneWithSmall(vm, folder, 0), WorkKind::Reads, "list", folder.bytes(),
                    [](const std::string& path) {
                        auto batches =
                            std::make_shared<std::deque<std::string>>(batchesOfNamesIn(path));
                        return [batches](Vm& asker) {
                            auto listing = std::make_unique<Listing>();
                            listing->batches = std::move(*batches);
                            return makeNative(asker.heap, std::move(listing));
                        };
                    });
}

/// Answers the next Array of names, or nil.
Value takeNames(Heap& heap, Unused /*self*/, Native<Listing> listing) {
    if (listing->batches.empty()) return Value::nil();
    std::vector<Value> names;
    for (std::string_view rest = listing->batches.front(); !rest.empty();) {
        const std::size_t end = rest.find('\0');
        names.push_back(guestName(heap, rest.substr(0, end)).value());
        rest.remove_prefix(end + 1);
    }
    const Array batch = makeArray(heap, names);
    listing->batches.pop_front();
    return batch.value();
}

/// `rights` is 4 to read, 2 to write or 1 to execute.
Value allows(Vm& vm, Unused /*self*/, HostPath name, std::int64_t rights) {
    if (Bundle::own().find(name.bytes()) != nullptr) return Value::boolean(rights == R_OK);
    return ask(vm, name, /*followsLink=*/true, [rights](const std::string& path) {
        const int wanted = static_cast<int>(rights & (R_OK | W_OK | X_OK));
        return answering(Value::boolean(access(path.c_str(), wanted) == 0));
    });
}

Value createDirectory(Vm& vm, Unused /*self*/, HostPath name, bool isPrivate) {
    return change(vm, io::isAlone(vm), "create", name, [isPrivate](const char* path) {
        return mkdir(path, isPrivate ? S_IRWXU : ACCESSPERMS);
    });
}

Value createHardLink(Vm& vm, Unused /*self*/, HostPath name, HostPath file) {
    return change(vm, io::isAlone(vm), "create", name,
                  [old = file.bytes()](const char* path) { return link(old.c_str(), path); });
}

Value createLink(Vm& vm, Unused /*self*/, HostPath name, HostPath target) {
    return change(vm, io::isAlone(vm), "create", name, [text = target.bytes()](const char* path) {
        return symlink(text.c_str(), path);
    });
}

/// Copies what has no bytes to read: a link, a named pipe, a device or a socket.
Value copySpecial(Vm& vm, Unused /*self*/, HostPath from, HostPath to) {
    return change(vm, io::isAlone(vm), "create", to, [source = from.bytes()](const char* copy) {
        io::FileStatus original{};
        io::checked(lstat(source.c_str(), &original));
        const bool isLink = S_ISLNK(original.st_mode);
        if (isLink) {
            fs::copy_symlink(source, copy);
        } else {
            io::checked(mknod(copy, original.st_mode & S_IFMT, original.st_rdev));
        }
        if (lchown(copy, original.st_uid, original.st_gid) != 0 && errno != EPERM &&
            errno != EINVAL) {
            io::refuse();
        }
        return isLink ? 0 : chmod(copy, original.st_mode & ACCESSPERMS);
    });
}

/// Of a file or a directory, as far as the user may.
Value copyAttributes(Vm& vm, Unused /*self*/, HostPath from, HostPath to) {
    return change(vm, io::isAlone(vm), "attributes", to, [source = from.bytes()](const char* path) {
        constexpr int kFlags = O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY;
        const io::Descriptor original(open(source.c_str(), kFlags));
        const io::Descriptor copy(open(path, kFlags | O_NOFOLLOW));
        io::copyAttributes(original.number(), copy.number());
        return 0;
    });
}

Value setTimes(Vm& vm, Unused /*self*/, HostPath name, std::int64_t accessSeconds,
               std::int64_t accessNanos, std::int64_t changeSeconds, std::int64_t changeNanos) {
    const std::array times{timespec{accessSeconds, accessNanos},
                           timespec{changeSeconds, changeNanos}};
    return change(vm, io::isAlone(vm), "attributes", name, [times](const char* path) {
        return utimensat(AT_FDCWD, path, times.data(), AT_SYMLINK_NOFOLLOW);
    });
}

Value setPermissions(Vm& vm, Unused /*self*/, HostPath name, std::int64_t bits) {
    return change(vm, io::isAlone(vm), "attributes", name, [bits](const char* path) {
        return chmod(path, static_cast<mode_t>(bits & ALLPERMS));
    });
}

Value synchronizePath(Vm& vm, Unused /*self*/, HostPath name) {
    return change(vm, /*isBrief=*/false, "sync", name, [](const char* path) {
        io::synchronize(path);
        return 0;
    });
}

/// Deletes a file, an empty directory, or a link itself.
Value deleteEntry(Vm& vm, Unused /*self*/, HostPath name) {
    return change(vm, isAloneWithSmall(vm, name), "delete", name,
                  [](const char* path) { return std::remove(path); });
}

/// On a file system that cannot refuse to replace, such as NFS, only the caller's check applies.
/// Replacing may free the old file, and has some file systems write the new one out.
Value renameEntry(Vm& vm, Unused /*self*/, HostPath from, HostPath to, bool mayReplace) {
    return change(vm, io::isAlone(vm) && !mayReplace, "rename", to,
                  [old = from.bytes(), mayReplace](const char* path) {
                      const auto renameWith = [&](unsigned flags) {
                          return renameat2(AT_FDCWD, old.c_str(), AT_FDCWD, path, flags);
                      };
                      if (mayReplace) return renameWith(0);
                      const int result = renameWith(RENAME_NOREPLACE);
                      return result != 0 && errno == EINVAL ? renameWith(0) : result;
                  });
}

}  // namespace

PrimitiveRows diskPrimitives() {
    static constexpr std::array kRows{
        primitive<workingDirectory>("diskWorkingDirectory"),
        primitive<bundleRoot>("diskBundleRoot"),
        primitive<linkTarget>("diskLinkTarget"),
        primitive<realPath>("diskRealPath"),
        primitive<status>("diskStatus"),
        primitive<listChildren>("diskList"),
        primitive<takeNames>("diskTakeNames"),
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
