#pragma once

#include "core/base/random.h"
#include "core/net/channel.h"

#include <deque>
#include <map>

namespace luofang::test {

/// A network with no socket in it, and with a clock that moves only when told to. One room can
/// listen on it, and whoever dials reaches that.
class SimulatedNetwork : public net::Network {
public:
    /// The way between one computer and the room.
    struct Route {
        Millis delay{};
        Millis jitter{};
        bool isCut = false; ///< what is sent meanwhile waits, as under TCP
    };

    net::Instant now = std::chrono::hours{1};
    std::map<QString, Route> routes; ///< by the computer's address

    [[nodiscard]] net::Clock clock()
    {
        return [this] { return now; };
    }
    [[nodiscard]] int openSockets() const { return static_cast<int>(m_count.use_count()) - 1; }

    std::unique_ptr<net::Link> dialFrom(const QString& address)
    {
        const auto wires = std::make_shared<std::array<Wire, 2>>();
        auto near = std::make_unique<End>(*this, address, wires, 0);
        if (routes[address].isCut)
            return near;
        if (m_door == nullptr) {
            (*wires)[0].trouble = net::Trouble{net::Trouble::Kind::Refused};
            return near;
        }
        m_door->waiting.push_back(std::make_unique<End>(*this, address, wires, 1));
        m_door->wake();
        return near;
    }
    std::unique_ptr<net::Link> dial(const QUrl& /*url*/) override { return dialFrom("10.0.0.2"); }

    Opened<net::Listener> listen(const net::Endpoint& /*endpoint*/) override
    {
        if (m_door != nullptr)
            return net::Trouble{net::Trouble::Kind::PortInUse};
        return std::make_unique<Door>(*this);
    }

    Opened<net::Scanner> scan() override { return std::make_unique<Ear>(*this); }
    void broadcast(const net::Scanner::Heard& heard)
    {
        for (Ear* ear : m_ears)
            ear->heard.append(heard);
    }

private:
    /// What is on its way to one end.
    struct Wire {
        std::deque<std::pair<net::Instant, QByteArray>> messages;
        std::optional<net::Trouble> trouble;
        net::Link* receiver = nullptr;
    };

    struct End : net::Link {
        End(SimulatedNetwork& owner, QString from, std::shared_ptr<std::array<Wire, 2>> both,
            int side)
            : network(owner), address(std::move(from)), route(owner.routes[address]),
              wires(std::move(both)), in((*wires)[side]), out((*wires)[1 - side])
        {
            in.receiver = this;
        }
        ~End() override
        {
            in.receiver = nullptr;
            if (route.isCut)
                out.messages.clear();
            out.trouble = net::Trouble{};
            if (out.receiver != nullptr)
                out.receiver->wake();
        }

        void send(const QByteArray& message) override
        {
            const Millis jitter{network.m_random.below(2 * route.jitter.count() + 1)};
            out.messages.emplace_back(network.now + route.delay - route.jitter + jitter, message);
            if (out.receiver != nullptr)
                out.receiver->wake();
        }
        std::optional<QByteArray> receive() override
        {
            if (route.isCut || in.messages.empty() || in.messages.front().first > network.now)
                return std::nullopt;
            const QByteArray message = in.messages.front().second;
            in.messages.pop_front();
            return message;
        }
        [[nodiscard]] std::optional<net::Trouble> trouble() const override
        {
            return route.isCut || !in.messages.empty() ? std::nullopt : in.trouble;
        }
        [[nodiscard]] QString peer() const override { return address; }

        SimulatedNetwork& network;
        QString address;
        Route& route;
        std::shared_ptr<std::array<Wire, 2>> wires;
        Wire& in;
        Wire& out;
        std::shared_ptr<int> counted = network.m_count;
    };

    struct Door : net::Listener {
        explicit Door(SimulatedNetwork& owner) : network(owner) { network.m_door = this; }
        ~Door() override { network.m_door = nullptr; }

        std::unique_ptr<net::Link> accept() override
        {
            if (waiting.empty())
                return nullptr;
            std::unique_ptr<net::Link> link = std::move(waiting.front());
            waiting.pop_front();
            return link;
        }
        [[nodiscard]] quint16 port() const override { return net::usualPort; }
        [[nodiscard]] QStringList addresses() const override { return {"10.0.0.1:24816"}; }
        void announce(const QByteArray& datagram) override
        {
            network.broadcast({"10.0.0.1", datagram});
        }

        SimulatedNetwork& network;
        std::deque<std::unique_ptr<net::Link>> waiting;
        std::shared_ptr<int> counted = network.m_count;
    };

    struct Ear : net::Scanner {
        explicit Ear(SimulatedNetwork& owner) : network(owner) { network.m_ears.append(this); }
        ~Ear() override { network.m_ears.removeAll(this); }

        std::optional<Heard> receive() override
        {
            return heard.isEmpty() ? std::nullopt : std::optional{heard.takeFirst()};
        }

        SimulatedNetwork& network;
        QList<Heard> heard;
        std::shared_ptr<int> counted = network.m_count;
    };

    Door* m_door = nullptr;
    QList<Ear*> m_ears;
    Random m_random{1};
    std::shared_ptr<int> m_count = std::make_shared<int>();
};

} // namespace luofang::test
