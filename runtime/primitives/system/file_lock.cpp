// flock(2), for the library's FileLock. The kernel lets go of a lock whose program has died.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>

#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

struct HeldLock {
    HeldLock() = default;
    HeldLock(const HeldLock&) = delete;
    HeldLock& operator=(const HeldLock&) = delete;
    ~HeldLock() {
        if (!marker.empty()) unlink(marker.c_str());
    }

    io::Descriptor file;
    std::string marker;  ///< The path of a file that exists only to be locked.
};

struct LockHandle : Resource {
    std::shared_ptr<HeldLock> lock;
};

/// Null if another has it. The holder before may have removed or replaced the file that was opened.
std::shared_ptr<HeldLock> lockIfFree(const std::string& path, bool isMarker) {
    auto lock = std::make_shared<HeldLock>();
    const int flags =
        O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY | (isMarker ? O_CREAT | O_NOFOLLOW : 0);
    lock->file = io::Descriptor(open(path.c_str(), flags, DEFFILEMODE));
    if (flock(lock->file.number(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) io::refuse();
        return nullptr;
    }
    struct stat locked{};
    struct stat named{};
    io::checked(fstat(lock->file.number(), &locked));
    if (stat(path.c_str(), &named) != 0 || named.st_ino != locked.st_ino ||
        named.st_dev != locked.st_dev)
        return nullptr;
    if (isMarker) lock->marker = path;
    return lock;
}

/// Answers a handle, false, or a refusal.
Value tryFileLock(Vm& vm, Unused /*self*/, HostPath path, bool isMarker) {
    return answerFromWorker(vm, WorkKind::Changes, "lock",
                            [name = path.bytes(), isMarker](const std::stop_token& /*stop*/) {
                                return [lock = lockIfFree(name, isMarker)](Vm& waiting) {
                                    if (lock == nullptr) return Value::boolean(false);
                                    auto handle = std::make_unique<LockHandle>();
                                    handle->lock = lock;
                                    return makeNative(waiting.heap, std::move(handle));
                                };
                            });
}

void releaseFileLock(Unused /*self*/, Native<LockHandle> handle) {
    if (const auto lock = std::exchange(handle->lock, nullptr)) {
        if (!lock->marker.empty()) unlink(std::exchange(lock->marker, "").c_str());
        lock->file = {};
    }
}

}  // namespace

PrimitiveRows fileLockPrimitives() {
    static constexpr std::array kRows{primitive<tryFileLock>("fileLockTry"),
                                      primitive<releaseFileLock>("fileLockRelease")};
    return kRows;
}

}  // namespace spyglass
