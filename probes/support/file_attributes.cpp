#include "probes/support/file_attributes.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/xattr.h>

#include <cstring>
#include <string>

#include "probes/support/descriptor.h"

namespace spyglass::io {
namespace {

/// Takes the result of a call that the user, or the file system, may be unable to make.
bool wasAllowed(ssize_t result) {
    if (result >= 0) return true;
    if (errno != EPERM && errno != EACCES && errno != EINVAL && errno != ENOTSUP) refuse();
    return false;
}

bool copyExtendedAttributes(int from, int to) {
    // A new file takes these from its folder.
    fremovexattr(to, "system.posix_acl_access");
    fremovexattr(to, "system.posix_acl_default");
    if (flistxattr(from, nullptr, 0) <= 0) return true;

    std::string names(XATTR_LIST_MAX, '\0');
    checked(static_cast<int>(flistxattr(from, names.data(), names.size())));
    std::string value(XATTR_SIZE_MAX, '\0');
    bool hasAll = true;
    for (const char* name = names.c_str(); *name != 0; name += std::strlen(name) + 1) {
        const ssize_t size = fgetxattr(from, name, value.data(), value.size());
        hasAll &= wasAllowed(size) &&
                  wasAllowed(fsetxattr(to, name, value.data(), static_cast<std::size_t>(size), 0));
    }
    return hasAll;
}

}  // namespace

FileStatus statusOf(int descriptor) {
    FileStatus status{};
    checked(fstat(descriptor, &status));
    return status;
}

bool copyAttributes(int from, int to) {
    constexpr auto kSameUser = static_cast<uid_t>(-1);
    constexpr int kOthersToGroup = 3;
    const FileStatus original = statusOf(from);
    const bool hasOwner = wasAllowed(fchown(to, original.st_uid, original.st_gid));
    const bool hasGroup = hasOwner || wasAllowed(fchown(to, kSameUser, original.st_gid));
    const bool hasExtended = copyExtendedAttributes(from, to);
    mode_t mode = original.st_mode & ALLPERMS;
    if (!hasOwner) mode &= ~mode_t{S_ISUID | S_ISGID};
    if (!hasGroup) mode &= ~mode_t{S_IRWXG} | (mode << kOthersToGroup);
    return wasAllowed(fchmod(to, mode)) && hasOwner && hasExtended;
}

void synchronize(const std::filesystem::path& path) {
    const int number = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (wasAllowed(number)) wasAllowed(fsync(Descriptor(number).number()));
}

}  // namespace spyglass::io
