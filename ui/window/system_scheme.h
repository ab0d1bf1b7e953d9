#pragma once

#include <QGuiApplication>

namespace luofang {

/// Whether the desktop is light or dark. Make it before the application gets a palette of its own.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    /// A program without a screen has no desktop to ask.
    explicit SystemScheme(bool asksDesktop = QGuiApplication::platformName() != "offscreen");

    [[nodiscard]] bool isDark() const { return m_isDark; }

signals:
    void changed();

private:
    void setDark(bool dark);

    bool m_isDark;
};

} // namespace luofang
