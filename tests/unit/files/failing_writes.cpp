#include "tests/unit/files/failing_writes.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <future>

#include "probes/support/descriptor.h"

namespace spyglass::test {
namespace {

namespace fs = std::filesystem;

enum class Target : std::uint8_t { Bytes, Descriptor, WrittenDescriptor, Path, NewFile };

struct WatchedCall {
    unsigned number;
    const char* name;
    Target target;
};

const std::vector<WatchedCall>& watchedCalls() {
    using enum Target;
    static const std::vector<WatchedCall> calls{
        {SYS_write, "write", Bytes},
        {SYS_writev, "writev", Bytes},
        {SYS_pwrite64, "pwrite", Bytes},
        {SYS_fsync, "fsync", Bytes},
        {SYS_fdatasync, "fdatasync", Bytes},
        {SYS_close, "close", WrittenDescriptor},
        {SYS_ftruncate, "ftruncate", Descriptor},
        {SYS_fchmod, "fchmod", Descriptor},
        {SYS_fchown, "fchown", Descriptor},
        {SYS_fsetxattr, "fsetxattr", Descriptor},
        {SYS_openat, "openat", NewFile},
        {SYS_renameat2, "renameat2", Path},
        {SYS_renameat, "renameat", Path},
        {SYS_linkat, "linkat", Path},
        {SYS_symlinkat, "symlinkat", Path},
        {SYS_mkdirat, "mkdirat", Path},
        {SYS_mknodat, "mknodat", Path},
        {SYS_fchmodat, "fchmodat", Path},
        {SYS_fchownat, "fchownat", Path},
        {SYS_utimensat, "utimensat", Path},
#ifdef SYS_rename
        {SYS_rename, "rename", Path},
        {SYS_link, "link", Path},
        {SYS_symlink, "symlink", Path},
        {SYS_mkdir, "mkdir", Path},
        {SYS_chmod, "chmod", Path},
        {SYS_lchown, "lchown", Path},
#endif
    };
    return calls;
}

/// The filter holds for the calling thread, and for the programs that it starts.
int filterThisThread() {
    std::vector<sock_filter> code{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
    for (const WatchedCall& each : watchedCalls()) {
        code.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, each.number, 0, 1));
        code.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF));
    }
    code.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    const sock_fprog program{static_cast<unsigned short>(code.size()), code.data()};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return static_cast<int>(
        syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program));
}

bool changesFolder(const seccomp_notif& request, Target target, const fs::path& folder) {
    if (target == Target::Path) return true;
    if (target == Target::NewFile) return (request.data.args[2] & O_CREAT) != 0;
    const fs::path link = fs::path("/proc") / std::to_string(request.pid) / "fd" /
                          std::to_string(static_cast<int>(request.data.args[0]));
    std::error_code ignored;
    const fs::perms access = fs::symlink_status(link, ignored).permissions();
    if (target == Target::WrittenDescriptor &&
        (access & fs::perms::owner_write) == fs::perms::none) {
        return false;
    }
    return fs::read_symlink(link, ignored).native().starts_with(folder.native());
}

}  // namespace

FaultyRun runWithFault(const std::vector<std::string>& command, const RunOptions& options,
                       Fault fault) {
    std::promise<int> opened;
    std::future<Outcome> outcome = std::async(std::launch::async, [&] {
        const int number = filterThisThread();
        opened.set_value(number);
        return number < 0 ? Outcome{} : run(command, options);
    });
    const io::Descriptor listener(opened.get_future().get());
    const fs::path folder = fs::canonical(options.directory);
    std::string failedCall;
    int count = 0;
    while (outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        pollfd watched{listener.number(), POLLIN, 0};
        seccomp_notif request{};
        if (poll(&watched, 1, 2) <= 0 || (watched.revents & POLLIN) == 0 ||
            ioctl(listener.number(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) {
            continue;
        }
        const WatchedCall& call = *std::ranges::find(
            watchedCalls(), static_cast<unsigned>(request.data.nr), &WatchedCall::number);
        seccomp_notif_resp response{.id = request.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
        if (call.number == SYS_fsync) response.flags = 0;  // It succeeds, and takes no time.
        if (changesFolder(request, call.target, folder)) {
            if (++count == fault.point) failedCall = call.name;
            const bool isFull =
                fault.fillsDisk && !failedCall.empty() && call.target == Target::Bytes;
            if (count == fault.point || isFull) response = {.id = request.id, .error = -ENOSPC};
        }
        ioctl(listener.number(), SECCOMP_IOCTL_NOTIF_SEND, &response);
    }
    return {outcome.get(), failedCall};
}

}  // namespace spyglass::test
