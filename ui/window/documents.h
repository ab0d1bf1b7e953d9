#pragma once

#include "services.h"

class QMimeData;
class QWidget;

namespace luofang {

class Navigator;

/// What comes in and goes out as files or text: replays, other games' replays, rule files and
/// fumen.
class Documents : public QObject {
    Q_OBJECT

public:
    Documents(QWidget& window, Navigator& navigator, Services& services);

    /// A path or a fumen. A file's kind is told from its content.
    Status open(const QString& pathOrFumen);
    /// The same for one. Several are other games' replays, or folders of them.
    Status open(const QStringList& pathsOrTexts);
    /// What of a drop or the clipboard could be opened; empty if nothing.
    static QStringList openableIn(const QMimeData* data);
    /// The same as `open`, telling the player of a fault.
    void openOrTell(const QStringList& pathsOrTexts);

    void chooseFile();
    void exportReplay();
    void askForCustomGame();

private:
    void import(const QStringList& sources);
    Status openFile(const QString& path);
    void playCustom(const Rules& rules, std::optional<std::uint64_t> seed);

    QWidget& m_window;
    Navigator& m_navigator;
    Services& m_services;
};

} // namespace luofang
