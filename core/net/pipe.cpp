#include "pipe.h"

namespace luofang::net {
namespace {

struct PipeEnd : Link {
    ~PipeEnd() override
    {
        if (other != nullptr) {
            other->other = nullptr;
            other->wake();
        }
    }

    void send(const QByteArray& message) override
    {
        if (other != nullptr) {
            other->inbox.append(message);
            other->wake();
        }
    }
    std::optional<QByteArray> receive() override
    {
        return inbox.isEmpty() ? std::nullopt : std::optional{inbox.takeFirst()};
    }
    [[nodiscard]] std::optional<Trouble> trouble() const override
    {
        return other != nullptr ? std::nullopt : std::optional{Trouble{}};
    }

    PipeEnd* other = nullptr;
    QList<QByteArray> inbox;
};

} // namespace

std::array<std::unique_ptr<Link>, 2> makePipe()
{
    auto one = std::make_unique<PipeEnd>();
    auto two = std::make_unique<PipeEnd>();
    one->other = two.get();
    two->other = one.get();
    return {std::move(one), std::move(two)};
}

} // namespace luofang::net
