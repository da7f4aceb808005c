#include "runtime/io/peer_user.h"

#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <cstring>
#include <fstream>
#include <limits>

#include "probes/support/descriptor.h"

namespace spyglass::io {
namespace {

union SocketName {
    sockaddr any;
    sockaddr_in ipv4;
    sockaddr_in6 ipv6;
};

SocketName nameFrom(int (*call)(int, sockaddr*, socklen_t*), int socket) {
    SocketName name{.ipv6 = {}};
    socklen_t size = sizeof name;
    checked(call(socket, &name.any, &size));
    return name;
}

void copyHost(const SocketName& name, void* target) {
    if (name.any.sa_family == AF_INET) {
        std::memcpy(target, &name.ipv4.sin_addr, sizeof name.ipv4.sin_addr);
    } else {
        std::memcpy(target, &name.ipv6.sin6_addr, sizeof name.ipv6.sin6_addr);
    }
}

template <typename Body>
struct NetlinkMessage {
    nlmsghdr header;
    Body body;
};

/// Looks up the socket that leads from `peer` to `own`, as sock_diag(7) describes.
std::optional<uid_t> tcpOwnerOf(const SocketName& peer, const SocketName& own) {
    NetlinkMessage<inet_diag_req_v2> request{};
    request.header = {sizeof request, SOCK_DIAG_BY_FAMILY, NLM_F_REQUEST, 0, 0};
    request.body.sdiag_family = static_cast<std::uint8_t>(own.any.sa_family);
    request.body.sdiag_protocol = IPPROTO_TCP;
    inet_diag_sockid& id = request.body.id;
    id = {
        peer.ipv4.sin_port, own.ipv4.sin_port, {}, {}, 0, {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}};
    copyHost(peer, &id.idiag_src);
    copyHost(own, &id.idiag_dst);

    const Descriptor kernel(socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG));
    NetlinkMessage<inet_diag_msg> answer{};
    send(kernel.number(), &request, sizeof request, 0);
    recv(kernel.number(), &answer, sizeof answer, MSG_DONTWAIT);

    // A socket that was closed has no inode and reads as root's. If there is no such connection,
    // the kernel answers with a listener on the peer's port, which has no destination.
    const bool isFound = answer.header.nlmsg_type == SOCK_DIAG_BY_FAMILY &&
                         answer.body.idiag_inode != 0 &&
                         answer.body.id.idiag_dport == id.idiag_dport;
    return isFound ? std::optional(answer.body.idiag_uid) : std::nullopt;
}

std::optional<uid_t> reportedUserOf(int socket) {
    const SocketName own = nameFrom(getsockname, socket);
    if (own.any.sa_family != AF_UNIX) return tcpOwnerOf(nameFrom(getpeername, socket), own);
    ucred peer{};
    socklen_t size = sizeof peer;
    checked(getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size));
    return peer.uid;
}

/// Every user that this namespace does not map reads as the overflow id.
bool mayBeUnmapped(uid_t user) {
    uid_t overflow = 65534;
    std::ifstream("/proc/sys/kernel/overflowuid") >> overflow;
    if (user != overflow) return false;
    uid_t inside = 0;
    uid_t outside = 0;
    uid_t count = 0;
    std::ifstream("/proc/self/uid_map") >> inside >> outside >> count;
    return count != std::numeric_limits<uid_t>::max();
}

}  // namespace

std::optional<uid_t> peerUserOf(int socket) try {
    const auto user = reportedUserOf(socket);
    return user && !mayBeUnmapped(*user) ? user : std::nullopt;
} catch (const std::system_error&) {
    return std::nullopt;
}

}  // namespace spyglass::io
