#include "runtime/io/local_disk.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "probes/support/descriptor.h"

namespace spyglass::io {
namespace {

/// The minor numbers of local file systems that have no device, such as tmpfs and overlayfs. These
/// are facts about the machine, so all VMs share them.
std::array<std::atomic<std::uint32_t>, 64> localMinors{};  // NOLINT(*-non-const-global-variables)

std::atomic<std::uint32_t>& placeOf(std::uint32_t minor) {
    return localMinors[minor % localMinors.size()];
}

bool readCachedStatus(int descriptor, struct statx& status) {
    return statx(descriptor, "", AT_EMPTY_PATH | AT_STATX_DONT_SYNC, STATX_TYPE, &status) == 0;
}

}  // namespace

bool isLocal(int descriptor) {
    constexpr std::array<std::uint32_t, 8> kKinds{
        EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC,       BTRFS_SUPER_MAGIC, F2FS_SUPER_MAGIC,
        TMPFS_MAGIC,      OVERLAYFS_SUPER_MAGIC, PROC_SUPER_MAGIC,  SYSFS_MAGIC};
    struct statfs system{};
    return fstatfs(descriptor, &system) == 0 &&
           std::ranges::count(kKinds, static_cast<std::uint32_t>(system.f_type)) > 0;
}

bool isAtHand(const std::string& path, bool followsLink, mode_t& mode) {
    open_how how{};
    how.flags = O_PATH | O_CLOEXEC | (followsLink ? 0 : O_NOFOLLOW);
    how.resolve = RESOLVE_CACHED;
    const auto found = syscall(SYS_openat2, AT_FDCWD, path.c_str(), &how, sizeof how);
    mode = 0;
    if (found < 0) return errno == ENOENT || errno == ENOTDIR;
    const Descriptor file(static_cast<int>(found));
    struct statx status{};
    if (!readCachedStatus(file.number(), status)) return false;
    mode = status.stx_mode;
    return status.stx_dev_major != 0 || placeOf(status.stx_dev_minor) == status.stx_dev_minor;
}

void learnAbout(const std::string& path) {
    const int found = open(path.c_str(), O_PATH | O_CLOEXEC);
    if (found < 0) return;
    const Descriptor file(found);
    struct statx status{};
    if (readCachedStatus(found, status) && status.stx_dev_major == 0 && isLocal(found)) {
        placeOf(status.stx_dev_minor) = status.stx_dev_minor;
    }
}

}  // namespace spyglass::io
