// The least that a Qt Widgets game can cost: a main window with a menu, and one square that answers Left and Right.
#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>

namespace {

class Square : public QWidget {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        painter.fillRect(event->rect(), Qt::black);
        painter.fillRect(place_, Qt::red);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        update(place_);
        place_.translate(event->key() == Qt::Key_Left ? -place_.width() : place_.width(), 0);
        update(place_);
    }

private:
    QRect place_{300, 300, 30, 30};
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.menuBar()->addMenu(QStringLiteral("&Game"))->addAction(QStringLiteral("&Quit"));
    window.setCentralWidget(new Square);
    window.centralWidget()->setFocus();
    window.resize(720, 720);
    window.show();
    return QApplication::exec();
}
