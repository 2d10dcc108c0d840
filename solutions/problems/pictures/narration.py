from solutions.grid import Cell
from solutions.language import Text, counted
from solutions.problems.pictures.rules import BLANK, UNCOUNTED, Pictures
from solutions.replay import shapes
from solutions.replay.frames import Look, Scene, Stamp, Step, marked
from solutions.replay.narration import Narration

PAINT = Look(Text("paint", "색칠된 칸"), shapes.BLOCK, "blue", "#")
COUNTED = Look(
    Text("counted (and its picture's number)", "센 칸(그림 번호)"), shapes.FLOOR, "green", "o"
)
NEW = Look(Text("just reached", "방금 찾은 칸"), shapes.FRAME, "orange")
LARGEST = Look(Text("largest picture", "가장 큰 그림"), shapes.RING, "purple")


def tile(value: int) -> Stamp | None:
    if value == BLANK:
        return None
    return Stamp(PAINT) if value == UNCOUNTED else Stamp(COUNTED, str(value))


class PicturesNarration(Narration[Pictures]):
    def __init__(self, rules: Pictures) -> None:
        super().__init__(rules)
        self.picture: list[Cell] = []
        self.winner: list[Cell] = []

    def scene(self) -> Scene:
        counters = {
            Text("pictures", "그림"): self.rules.pictures,
            Text("this area", "지금 넓이"): self.rules.area,
            Text("largest", "최대 넓이"): self.rules.largest,
        }
        return Scene(self.rules.sheet, tile, counters=counters)

    def started(self) -> Step:
        return Step(
            Text(
                "Painted cells that share a side belong to the same picture.",
                "변을 맞댄 색칠된 칸은 같은 그림에 속합니다.",
            )
        )

    def found(self, start: Cell) -> Step:
        self.picture, number = [start], self.rules.pictures
        say = Text(
            f"{self.at(start)} is painted and uncounted, so picture {number:,} starts here.",
            f"{self.at(start)} 칸은 아직 세지 않았으므로 여기서 {number:,}번 그림이 시작됩니다.",
        )
        return Step(say, marked([start], NEW), focus=start)

    def spread(self, wave: list[Cell]) -> Step:
        self.picture += wave
        area = self.rules.area
        say = Text(
            f"The picture includes {counted(len(wave), 'painted neighbour')}: area {area:,}.",
            f"색칠된 옆 칸 {len(wave):,}개도 같은 그림입니다. 지금까지 넓이는 {area:,}입니다.",
        )
        return Step(say, marked(wave, NEW), focus=wave[0])

    def filled(self, is_record: bool) -> Step:
        if is_record:
            self.winner = self.picture
        number, area = self.rules.pictures, self.rules.area
        record = Text(", the largest so far", "이고, 지금까지 가장 큽니다")
        end = record if is_record else Text("", "입니다")
        return Step(
            Text(
                f"No more paint adjoins it: picture {number:,} has area {area:,}{end.en}.",
                f"더 이어진 칸이 없습니다. {number:,}번 그림의 넓이는 {area:,}{end.ko}.",
            )
        )

    def ended(self) -> Step:
        pictures, largest, winner = self.rules.pictures, self.rules.largest, self.winner
        if not winner:
            return Step(
                Text(
                    "There is no paint at all, so both answers are 0.",
                    "색칠된 칸이 하나도 없으므로 개수도 넓이도 0입니다.",
                )
            )
        say = Text(
            f"All paint is counted: {counted(pictures, 'picture')}, "
            f"and the largest area is {largest:,}.",
            f"모두 셌습니다. 그림은 {pictures:,}개이고 가장 큰 넓이는 {largest:,}입니다.",
        )
        return Step(say, marked(winner, LARGEST), focus=winner[0])
