#include "runtime/inspect/attach/endpoint.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <set>
#include <thread>

#include "runtime/inspect/attach/protocol.h"

namespace spyglass::attach {
namespace {

constexpr std::string_view kPrefix = "spyglass/";

/// A VM that was started a moment ago may not be listening yet.
constexpr int kAttempts = 25;
constexpr auto kBetweenAttempts = std::chrono::milliseconds(20);

io::Descriptor makeSocket() {
    return io::Descriptor(socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
}

/// Calls bind() or connect() with an abstract name.
int callAt(int (*call)(int, const sockaddr*, socklen_t), int socket, std::string_view name) {
    sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
    const std::size_t length = name.copy(&address.sun_path[1], sizeof address.sun_path - 1);
    return call(socket, reinterpret_cast<const sockaddr*>(&address),
                static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + length));
}

std::optional<ucred> peerOf(int socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0) return std::nullopt;
    return peer;
}

std::set<std::string> namesStartingWith(std::string_view start, const std::string& folder) {
    const std::string mark = fmt::format(" @{}", start);
    std::set<std::string> names;
    std::ifstream table(folder + "/net/unix");
    for (std::string line; std::getline(table, line);) {
        const std::size_t place = line.find(mark);
        if (place != std::string::npos) names.insert(line.substr(place + 2));
    }
    return names;
}

/// The pid that a living process knows itself by, which is another inside a container.
std::optional<std::string> ownPidOf(const std::string& folder) {
    std::optional<std::string> pid;
    std::ifstream status(folder + "/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("State:\tZ")) return std::nullopt;
        if (line.starts_with("Pid:") || line.starts_with("NSpid:")) {
            pid = line.substr(line.rfind('\t') + 1);
        }
    }
    return pid;
}

/// Abstract names belong to a network namespace, and only root may go into another.
void joinNetworkOf(int pid, const std::string& folder) {
    const std::string theirs = folder + "/ns/net";
    std::error_code unknown;
    if (std::filesystem::equivalent(theirs, "/proc/thread-self/ns/net", unknown) || unknown) return;
    try {
        const io::Descriptor space(open(theirs.c_str(), O_RDONLY | O_CLOEXEC));
        io::checked(setns(space.number(), CLONE_NEWNET));
    } catch (const std::system_error& error) {
        throw AttachError(fmt::format(
            "process {} has a network namespace of its own, which only root can enter: {}", pid,
            error.code().message()));
    }
}

}  // namespace

io::Descriptor listenForClients() {
    std::uint64_t random = 0;
    if (getrandom(&random, sizeof random, GRND_INSECURE) < 0) {
        random =
            static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
    }
    io::Descriptor listener = makeSocket();
    const std::string name = fmt::format("{}{}/{:016x}", kPrefix, getpid(), random);
    io::checked(callAt(bind, listener.number(), name));
    io::checked(listen(listener.number(), SOMAXCONN));
    return listener;
}

io::Descriptor connectTo(OsPid vm) {
    const int pid = static_cast<int>(vm);
    const std::string folder = fmt::format("/proc/{}", pid);
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        const auto ownPid = ownPidOf(folder);
        if (!ownPid) throw AttachError(fmt::format("there is no running process {}", pid));
        for (const auto& name : namesStartingWith(fmt::format("{}{}/", kPrefix, *ownPid), folder)) {
            joinNetworkOf(pid, folder);
            io::Descriptor socket = makeSocket();
            if (callAt(connect, socket.number(), name) != 0) continue;
            if (const auto peer = peerOf(socket.number()); peer && peer->pid == pid) return socket;
        }
        std::this_thread::sleep_for(kBetweenAttempts);
    }
    throw AttachError(
        fmt::format("process {} is not a Spyglass VM, or was started with --no-attach. "
                    "`spyglass ps` lists the VMs",
                    pid));
}

std::vector<OsPid> findVms() {
    std::set<OsPid> vms;
    for (const std::string& name : namesStartingWith(kPrefix, "/proc/self")) {
        const io::Descriptor socket = makeSocket();
        if (callAt(connect, socket.number(), name) != 0) continue;
        const auto peer = peerOf(socket.number());
        if (peer && peer->pid > 0) vms.insert(OsPid{peer->pid});
    }
    return {vms.begin(), vms.end()};
}

}  // namespace spyglass::attach
