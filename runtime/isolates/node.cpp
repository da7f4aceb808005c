#include "runtime/isolates/node.h"

#include <fmt/core.h>
#include <pthread.h>

#include <algorithm>
#include <cstdio>

#include "probes/support/pid_text.h"
#include "probes/support/signal_mask.h"
#include "runtime/io/thread_memory.h"

namespace spyglass::isolates {
namespace {

constexpr std::size_t kWordsAhead = 64;
constexpr std::size_t kCrowdedWords = std::size_t{1} << 17;

}  // namespace

bool Port::post(Letter letter, ParcelView parcel) {
    const std::lock_guard lock(mutex_);
    return postLocked(letter, parcel);
}

/// If it throws, it has added nothing.
bool Port::postLocked(Letter letter, ParcelView parcel) {
    if (isClosed_) return false;
    if (parcel.words.size() > UINT32_MAX) throw std::bad_alloc();
    letter.wordCount = static_cast<std::uint32_t>(parcel.words.size());
    letter.attachmentCount = static_cast<std::uint32_t>(parcel.attachments.size());
    const auto head = std::bit_cast<std::array<Word, sizeof letter / sizeof(Word)>>(letter);
    std::vector<Word>& words = waiting_.words;
    const std::size_t size = words.size() + head.size() + parcel.words.size();
    if (size > words.capacity()) words.reserve(std::max(size, 2 * words.capacity()));
    Chores::Prepared waking = wantsWaking_ ? Chores::prepare(onPost_) : Chores::Prepared();
    waiting_.attachments.insert(waiting_.attachments.end(), parcel.attachments.begin(),
                                parcel.attachments.end());
    // The other core has read this memory last.
    __builtin_prefetch(words.data() + std::min(size + kWordsAhead, words.capacity()), 1);
    __builtin_prefetch(words.data() + std::min(size + kWordsAhead + 8, words.capacity()), 1);
    words.insert(words.end(), head.begin(), head.end());
    words.insert(words.end(), parcel.words.begin(), parcel.words.end());
    if (size > kCrowdedWords) isCrowded_.store(true, std::memory_order_relaxed);
    isQuiet_ = false;
    if (std::exchange(wantsWaking_, false)) vm_->post(std::move(waking));
    return true;
}

bool Port::run(std::function<bool(Vm&, Batch&)> chore) {
    const std::lock_guard lock(mutex_);
    if (vm_ == nullptr) return false;
    vm_->post(Chores::Prepared{
        [vm = vm_, work = std::move(chore)](Batch& batch) { return work(*vm, batch); }});
    return true;
}

void Port::kill() {
    const std::lock_guard lock(mutex_);
    isKilled_ = true;
    if (kill_) kill_();
}

void Port::open(Vm& vm, Chores::Chore onPost, std::function<void()> kill) {
    const std::lock_guard lock(mutex_);
    vm_ = &vm;
    onPost_ = std::move(onPost);
    kill_ = std::move(kill);
    if (isKilled_ && kill_) kill_();
}

void Port::close() {
    const std::lock_guard lock(mutex_);
    isClosed_ = true;
    vm_ = nullptr;
    kill_ = nullptr;
    waiting_ = {};
    wantsWaking_ = false;
    isCrowded_ = false;
}

void Port::take(Parcel& letters) {
    const std::lock_guard lock(mutex_);
    std::swap(letters, waiting_);
    wantsWaking_ = letters.words.empty();
    isCrowded_.store(false, std::memory_order_relaxed);
}

bool Port::beQuiet() {
    const std::lock_guard lock(mutex_);
    return isQuiet_ = waiting_.words.empty();
}

bool Port::isQuiet() {
    const std::lock_guard lock(mutex_);
    return isQuiet_;
}

IsolateId Node::start(Body body, const ImagePointer& image, Attachment state) {
    const std::lock_guard lock(mutex_);
    if (isEnding_) throw std::runtime_error("the program is ending");
    if (ports_.size() > kMostIsolates)
        throw std::runtime_error(fmt::format("there are {} already", kMostIsolates));
    for (auto& [other, thread] : threads_) {
        if (!ports_.contains(other)) thread.join();
    }
    std::erase_if(threads_, [](const auto& each) { return !each.second.joinable(); });
    const IsolateId id = ++lastId_;
    const auto port = std::make_shared<Port>();
    port->post({Letter::Kind::Code}, {{}, std::array<Attachment, 2>{image, std::move(state)}});
    if (image_ != nullptr && image_ != image)
        port->post({Letter::Kind::Code}, {{}, std::array<Attachment, 2>{image_}});
    std::thread& thread = threads_[id];
    ports_[id] = port;
    try {
        const io::SignalMask forNewThread(io::allSignals());
        thread = std::thread([this, id, port, body = std::move(body)] {
            pthread_setname_np(pthread_self(), "isolate");
            int status = -1;
            try {
                status = body(id, port);
            } catch (const std::exception& error) {
                std::fprintf(stderr, "spyglass: isolate %d has failed: %s\n", static_cast<int>(id),
                             error.what());
            }
            port->close();
            io::releaseFreedMemory();
            noteEnd(id, status);
        });
    } catch (const std::exception&) {
        ports_.erase(id);
        threads_.erase(id);
        throw;
    }
    return id;
}

/// Without memory for the news, those who wait for the isolate would wait for ever.
void Node::noteEnd(IsolateId id, int status) {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
        try {
            const std::lock_guard lock(mutex_);
            for (const auto& [other, port] : ports_) {
                port->post({.kind = Letter::Kind::Ended, .subject = id, .id = status}, {});
            }
            std::erase_if(names_, [&](const auto& each) {
                return probes::isolateOf(static_cast<std::int64_t>(each.second)) == id;
            });
            ports_.erase(id);
            return;
        } catch (const std::bad_alloc&) {
            continue;
        }
    }
}

void Node::end() {
    std::map<IsolateId, std::thread> threads;
    {
        const std::lock_guard lock(mutex_);
        isEnding_ = true;
        threads.swap(threads_);
        for (const auto& [id, port] : ports_) {
            port->kill();
        }
    }
    for (auto& [id, thread] : threads) {
        thread.join();
    }
}

std::shared_ptr<Port> Node::portOf(IsolateId id) {
    const std::lock_guard lock(mutex_);
    const auto found = ports_.find(id);
    return found == ports_.end() ? nullptr : found->second;
}

Node::Ports Node::ports() {
    const std::lock_guard lock(mutex_);
    return ports_;
}

void Node::publish(const ImagePointer& image, const Attachment& state) {
    const std::lock_guard lock(mutex_);
    std::vector<std::unique_lock<std::mutex>> locks;
    locks.reserve(ports_.size());
    for (const auto& [id, port] : ports_) {
        if (id != 0) locks.emplace_back(port->mutex_);
    }
    for (const auto& [id, port] : ports_) {
        if (id != 0)
            port->postLocked({Letter::Kind::Code}, {{}, std::array<Attachment, 2>{image, state}});
    }
    image_ = image;
}

const ClassKey* Node::intern(ClassKey key) {
    const std::lock_guard lock(mutex_);
    return &*keys_.insert(std::move(key)).first;
}

void Node::setName(const std::string& name, Pid pid, bool isHeld) {
    const std::lock_guard lock(mutex_);
    if (isHeld) {
        names_.emplace(name, pid);
    } else {
        names_.erase({name, pid});
    }
}

std::optional<Pid> Node::holderOf(const std::string& name) {
    const std::lock_guard lock(mutex_);
    const auto first = names_.lower_bound({name, Pid::Vm});
    return first != names_.end() && first->first == name ? std::optional(first->second)
                                                         : std::nullopt;
}

std::vector<std::string> Node::names() {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> all;
    all.reserve(names_.size());
    for (const auto& [name, pid] : names_) {
        all.push_back(name);
    }
    return all;
}

void Node::add(const std::shared_ptr<Companion>& companion) {
    const std::lock_guard lock(mutex_);
    companions_.push_back(companion);
}

void Node::remove(const std::shared_ptr<Companion>& companion) {
    const std::lock_guard lock(mutex_);
    std::erase(companions_, companion);
}

std::vector<std::shared_ptr<Companion>> Node::companions() {
    const std::lock_guard lock(mutex_);
    return companions_;
}

}  // namespace spyglass::isolates
