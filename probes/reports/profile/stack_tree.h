// Call stacks, interned. A stack is its caller's stack, one more frame and that frame's line. So
// stacks that begin alike share their nodes, and a sample is one number however deep it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass::probes {

enum class FrameId : std::uint32_t {};

/// Ids count up from the empty stack, Root, so a stack's id is always greater than its parent's.
enum class StackId : std::uint32_t { Root };

/// Lines count from 1, and 0 means none.
using Line = std::uint32_t;

struct SourceText {
    std::string path;
    std::string text;
    bool isLibrary = false;
};

enum class FrameKind : std::uint8_t {
    Method,   ///< A method, a block or a script.
    Process,  ///< Begins a stack: a process's name, or the route that it is serving.
    Vm,       ///< A whole stack by itself: `(idle)`, `(off cpu)`, `(gc)` or `(observers)`.
    Wait,     ///< Ends a stack of a wall profile: `(sleeping)`, `(ready to run)` and so on.
    Class     ///< Ends a stack of an allocation profile: `(Array)`.
};

constexpr std::string_view kIdleFrame = "(idle)";
constexpr std::string_view kOffCpuFrame = "(off cpu)";
constexpr std::string_view kGcFrame = "(gc)";
constexpr std::string_view kObserversFrame = "(observers)";

/// Stands for the calls that a profile had no room for. It is a Method with no source.
constexpr std::string_view kRareFrame = "(rare stacks)";

/// Two frames may share a name, as the versions of a reloaded method do. Reports go by the name.
struct FrameInfo {
    FrameKind kind = FrameKind::Method;
    std::string name;
    std::shared_ptr<const SourceText> source;  ///< Null unless it is a method's.
    Line firstLine = 0;

    friend auto operator<=>(const FrameInfo&, const FrameInfo&) = default;
};

class StackTree {
public:
    StackTree();

    /// No push takes long while there are fewer stacks than this.
    void reserve(std::size_t stackCount) { nodes_.reserve(stackCount); }

    FrameId internFrame(const FrameInfo& frame);
    [[nodiscard]] std::optional<FrameId> findFrame(const FrameInfo& frame) const;

    /// The stack in which the top of `parent` has called `frame`, which is now at `line`.
    StackId push(StackId parent, FrameId frame, Line line = 0) {
        const StackId known = find(parent, frame, line);
        return known != StackId::Root ? known : add(parent, frame, line);
    }

    /// The same if that stack is there already, and otherwise Root.
    StackId find(StackId parent, FrameId frame, Line line = 0) {
        const StackId guess = nodeOf(parent).latestChild;
        const bool isRight = guess != StackId::Root && nodeOf(guess).is(parent, frame, line);
        return isRight ? guess : lookUp(parent, frame, line);
    }

    [[nodiscard]] StackId parentOf(StackId stack) const { return nodeOf(stack).parent; }
    [[nodiscard]] FrameId frameOf(StackId stack) const { return nodeOf(stack).frame; }
    [[nodiscard]] Line lineOf(StackId stack) const { return nodeOf(stack).line; }
    [[nodiscard]] const FrameInfo& topOf(StackId stack) const { return infoOf(frameOf(stack)); }
    [[nodiscard]] const FrameInfo& infoOf(FrameId frame) const {
        return frames_[static_cast<std::size_t>(frame)];
    }

    /// The number of distinct stacks, Root included.
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    [[nodiscard]] std::size_t frameCount() const { return frames_.size(); }

private:
    struct Node {
        StackId parent;
        FrameId frame;
        Line line;
        /// One sample is much like the one before, so this spares most pushes their hashing.
        StackId latestChild = StackId::Root;

        // The hash table has a bucket for each node, and Root ends a bucket's chain.
        StackId firstInBucket = StackId::Root;
        StackId nextInBucket = StackId::Root;

        [[nodiscard]] bool is(StackId itsParent, FrameId itsFrame, Line itsLine) const {
            return parent == itsParent && frame == itsFrame && line == itsLine;
        }
    };

    [[nodiscard]] const Node& nodeOf(StackId stack) const {
        return nodes_[static_cast<std::size_t>(stack)];
    }
    Node& nodeOf(StackId stack) { return nodes_[static_cast<std::size_t>(stack)]; }
    StackId lookUp(StackId parent, FrameId frame, Line line);
    StackId add(StackId parent, FrameId frame, Line line);
    StackId& bucketFor(StackId parent, FrameId frame, Line line);
    void link(StackId stack);

    std::vector<Node> nodes_;
    std::deque<FrameInfo> frames_;
    std::map<FrameInfo, FrameId> frameIds_;
};

}  // namespace spyglass::probes
