#include "runtime/inspect/observe/connection.h"

#include <fmt/core.h>

#include "runtime/io/peer_user.h"
#include "runtime/isolates/program_profile.h"
#include "vm/vm.h"

namespace spyglass::observe {
namespace {

using namespace std::chrono_literals;

constexpr HttpSizeLimits kSizeLimits{.head = 16 << 10, .body = 16 << 10};

/// Half of all clients, which leaves room for /metrics.
constexpr std::size_t kMostProfiles = 64;

constexpr auto kTimeToAsk = 10s;
constexpr auto kTimeForSnapshot = 750ms;
constexpr auto kTimeToReport = 24h;
constexpr auto kTimeToRead = 30s;
constexpr auto kTimeToReadAtExit = 1s;

/// A profile waits this long to begin or to end. A long primitive is worth seeing.
constexpr auto kLongestStall = 10s;

}  // namespace

Connection::Connection(Server& server, int socket)
    : ServiceConnection(server.thread),
      server_(server),
      peer_(io::peerUserOf(socket) == geteuid() ? Peer::SameUser : Peer::LocalUser),
      parser_(HttpParser::make(kSizeLimits)),
      deadline_(Clock::now() + kTimeToAsk) {}

void Connection::receive(std::string_view bytes) {
    hasInputEnded_ = bytes.empty();
    if (state_ == State::Reading && !hasInputEnded_) parser_->feed(bytes);
}

Connection::Step Connection::advance(bool hasVmEnded) {
    if (state_ == State::Reading) readRequest(hasVmEnded || Clock::now() >= deadline_);
    if (state_ == State::AwaitingSnapshot) {
        const auto& query = std::get<SnapshotQuery>(request_);
        const Snapshot snapshot = server_.snapshotSince(query.view, deadline_ - kTimeForSnapshot);
        if (snapshot.age && Clock::now() < deadline_) return {Next::Wait, deadline_};
        send(replyTo(query, snapshot));
    }
    if (state_ >= State::Starting) advanceProfile(hasVmEnded);
    if (state_ != State::Sending) return {hasInputEnded_ ? Next::Close : Next::Read, deadline_};
    if (hasVmEnded) deadline_ = std::min(deadline_, Clock::now() + kTimeToReadAtExit);
    return {hasVmEnded || hasInputEnded_ ? Next::Close : Next::Linger, deadline_};
}

void Connection::refuse(const char* cause) {
    if (state_ != State::Sending) send(refusal(503, cause));
}

void Connection::releaseVm() {
    if (recording_) isolates::discardProfile(server_.vm, *recording_);
}

void Connection::enter(State state, Nanoseconds timeLimit) {
    state_ = state;
    deadline_ = Clock::now() + timeLimit;
}

void Connection::readRequest(bool isLate) {
    const HttpProgress progress = parser_->readHead();
    if (progress == HttpProgress::Refused) {
        return send(refusal(parser_->refusal().status, parser_->refusal().reason));
    }
    if (progress == HttpProgress::NeedsMore) {
        if (isLate && parser_->hasInput()) send(refusal(408, "The request did not arrive in time"));
        hasInputEnded_ |= isLate && !parser_->hasInput();
        return;
    }
    const HttpHead& head = parser_->head();
    const auto refused = checkAccess(head.target, head.fields, peer_, server_.token);
    request_ = refused ? *refused : parseRequest(head.method, head.target);
    if (const auto* reply = std::get_if<Reply>(&request_)) return send(*reply);
    const auto* query = std::get_if<ProfileQuery>(&request_);
    if (query == nullptr) return enter(State::AwaitingSnapshot, kTimeForSnapshot);
    if (server_.profiling.size() >= kMostProfiles) {
        return send(
            refusal(503, fmt::format("{} profiles are being taken already", kMostProfiles)));
    }
    server_.profiling.insert(this);
    if (query->past) {
        runOnVm(server_.history.collect(*query->past, profile_));
        return enter(State::Stopping, kLongestStall);
    }
    runOnVm([this, query] { recording_ = isolates::startProfile(server_.vm, query->request); });
    enter(State::Starting, kLongestStall);
}

void Connection::advanceProfile(bool hasVmEnded) {
    const auto& query = std::get<ProfileQuery>(request_);
    if (isBusy()) {
        if (takeProgress()) deadline_ = std::max(deadline_, Clock::now() + kLongestStall);
        if (Clock::now() < deadline_) return;
        return send(
            refusal(503, "the VM is stalled, in one long primitive or a write that is blocked"));
    }
    if (state_ == State::Starting) enter(State::Recording, query.duration);
    if (state_ == State::Recording && (hasVmEnded || Clock::now() >= deadline_)) {
        runOnVm(isolates::stopProfile(server_.vm, recording_.value(), profile_));
        enter(State::Stopping, kLongestStall);
    } else if (state_ == State::Stopping) {
        runOnWorker([this, &query] { report_ = replyTo(query, profile_); });
        enter(State::Reporting, kTimeToReport);
    } else if (state_ == State::Reporting) {
        send(std::exchange(report_, std::nullopt).value());
    }
}

void Connection::send(const Reply& reply) {
    std::string output =
        fmt::format("HTTP/1.1 {} {}\r\n", reply.status, reasonPhraseOf(reply.status));
    for (const auto& [name, value] : reply.fields) {
        output += fmt::format("{}: {}\r\n", name, value);
    }
    output += fmt::format("Content-Length: {}\r\nConnection: close\r\n\r\n", reply.body.size());
    if (!parser_->isHeadRequest()) output += reply.body;
    output_ = std::move(output);
    server_.profiling.erase(this);
    enter(State::Sending, kTimeToRead);
}

}  // namespace spyglass::observe
