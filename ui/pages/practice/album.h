#pragma once

#include "thumbnail.h"

#include <QListWidget>

namespace luofang {

/// Pictures of boards to choose from, each with a few words. All its texts are plain.
class Album : public QListWidget {
    Q_OBJECT

public:
    enum class Binding : std::uint8_t {
        Leaves, ///< side by side, for a page
        Rows,   ///< one below another, for a side panel
    };
    struct Leaf {
        Board picture;
        QString title;
        QString caption; ///< a quieter second line
        QString tip;
        QString seal;
        QString sealMeaning; ///< for those who cannot see it
        ThumbnailInk ink = ThumbnailInk::Colours;
    };

    explicit Album(Binding binding, QWidget* parent = nullptr);

    /// Signals nothing. If there are as many as before, the view stays where it is.
    void setLeaves(std::vector<Leaf> leaves, int current);
    [[nodiscard]] const std::vector<Leaf>& leaves() const { return m_leaves; }
    [[nodiscard]] Binding binding() const { return m_binding; }
    /// Keeps the current one marked while the focus is elsewhere.
    void setMarksCurrent(bool marks) { m_marksCurrent = marks; }
    [[nodiscard]] bool marksCurrent() const { return m_marksCurrent; }
    /// Whether it is a side panel's list that asks for little room, and takes all that it can get.
    [[nodiscard]] bool isLong() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// With Enter.
    void confirmed(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitGrid();

    Binding m_binding;
    std::vector<Leaf> m_leaves;
    bool m_marksCurrent = true;
};

} // namespace luofang
