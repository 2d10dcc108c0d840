from collections.abc import Iterator

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells, rings
from solutions.language import Text, counted
from solutions.problems.pictures import looks
from solutions.replay.frames import Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

BLANK, UNCOUNTED = 0, -1  # a counted cell holds the number of its picture


def tile(value: int) -> Stamp | None:
    if value == BLANK:
        return None
    return Stamp(looks.PAINT) if value == UNCOUNTED else Stamp(looks.COUNTED, str(value))


class Pictures(Rules):
    def __init__(self, data: Data) -> None:
        self.sheet = [[UNCOUNTED if paint else BLANK for paint in row] for row in data["sheet"]]
        self.rows: int = data["n"]
        self.columns: int = data["m"]
        self.pictures = self.area = self.largest = 0

    def touching(self, cell: Cell) -> list[Cell]:
        r, c = cell
        return [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]

    def joined(self, cell: Cell) -> list[Cell]:
        return [
            (r, c)
            for r, c in self.touching(cell)
            if 0 <= r < self.rows and 0 <= c < self.columns and self.sheet[r][c] != BLANK
        ]

    def starts(self) -> Iterator[Cell]:
        """In reading order, the cells that are still uncounted when their turn comes."""
        return (cell for cell, value in cells(self.sheet) if value == UNCOUNTED)

    def area_of(self, wave: list[Cell]) -> int:
        return len(wave)

    def count(self, wave: list[Cell]) -> None:
        for r, c in wave:
            self.sheet[r][c] = self.pictures
        self.area += self.area_of(wave)

    def play(self) -> Play[str]:
        yield self.tell_scan()
        winner: list[Cell] = []
        for start in self.starts():
            self.pictures += 1
            self.area = 0
            picture: list[Cell] = []
            for wave in rings([start], self.joined):
                self.count(wave)
                yield self.tell_wave(wave) if picture else self.tell_start(start)
                picture += wave
            if is_record := self.area > self.largest:
                self.largest, winner = self.area, picture
            yield self.tell_whole(is_record)
        yield self.tell_end(winner)
        return f"{self.pictures}\n{self.largest}"

    def scene(self) -> Scene:
        counters = {
            Text("pictures", "그림"): self.pictures,
            Text("this area", "지금 넓이"): self.area,
            Text("largest", "최대 넓이"): self.largest,
        }
        return Scene(self.sheet, tile, counters=counters)

    def tell_scan(self) -> Step:
        return Step(
            Text(
                "Read the sheet row by row, looking for paint that has not been counted.",
                "도화지를 한 행씩 훑으며 아직 세지 않은 색칠된 칸을 찾습니다.",
            )
        )

    def tell_start(self, start: Cell) -> Step:
        say = Text(
            f"{self.at(start)} is painted and uncounted, so picture {self.pictures:,} starts here.",
            f"{self.at(start)} 칸은 아직 세지 않았으므로 여기서 {self.pictures:,}번 그림이 "
            "시작됩니다.",
        )
        return Step(say, marked([start], looks.NEW), focus=start)

    def tell_wave(self, wave: list[Cell]) -> Step:
        say = Text(
            f"The fill spreads to {counted(len(wave), 'painted neighbour')}: area {self.area:,}.",
            f"색칠된 옆 칸 {len(wave):,}개로 퍼집니다. 지금까지 넓이는 {self.area:,}입니다.",
        )
        return Step(say, marked(wave, looks.NEW), focus=wave[0])

    def tell_whole(self, is_record: bool) -> Step:
        record = Text(", the largest so far", "이고, 지금까지 가장 큽니다")
        end = record if is_record else Text("", "입니다")
        return Step(
            Text(
                f"Nowhere left to spread: picture {self.pictures:,} has area "
                f"{self.area:,}{end.en}.",
                f"더 퍼질 곳이 없습니다. {self.pictures:,}번 그림의 넓이는 {self.area:,}{end.ko}.",
            )
        )

    def tell_end(self, winner: list[Cell]) -> Step:
        if not winner:
            return Step(
                Text(
                    "There is no paint at all, so both answers are 0.",
                    "색칠된 칸이 하나도 없으므로 개수도 넓이도 0입니다.",
                )
            )
        say = Text(
            f"All paint is counted: {counted(self.pictures, 'picture')}, "
            f"and the largest area is {self.largest:,}.",
            f"끝까지 훑었습니다. 그림은 {self.pictures:,}개이고 가장 큰 넓이는 "
            f"{self.largest:,}입니다.",
        )
        return Step(say, marked(winner, looks.LARGEST), focus=winner[0])
