"""How an enemy decides which way to leave a tile's centre, and whether it goes on at all."""

from typing import TYPE_CHECKING

from wiles.sim.bodies import Body, Enemy
from wiles.sim.movement.base import DOOR, ENTERED, PASSES_DOORS, WALL, has_stopped
from wiles.sim.movement.maze_terms import BORDER, JUNCTION
from wiles.sim.world import World
from wiles.space import BACK, DIRECTIONS, Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.movement.maze import Maze


def arrive(maze: "Maze", world: World, enemy: Enemy) -> bool:
    machine = enemy.machine
    for event in (ENTERED, BORDER) if enemy.node in maze.corridors.borders else (ENTERED,):
        if event in machine.state.events:
            machine.handle(enemy, world, event)
            if has_stopped(enemy):
                return False
    plain = maze.corridors.straight[enemy.node] and enemy.errand_tick != world.clock
    if plain and not enemy.wish and is_clear(maze, enemy):
        return True
    return choose_way(maze, world, enemy)


def is_clear(maze: "Maze", enemy: Enemy) -> bool:
    corridors = maze.corridors
    node = corridors.exits[enemy.node].get(enemy.heading)
    if node not in corridors.obstacles:
        return node is not None
    if node in maze.shut_nodes and not enemy.traits[PASSES_DOORS]:
        return False
    return node not in maze.barred(enemy)


def choose_way(maze: "Maze", world: World, enemy: Enemy) -> bool:
    """Asks the script which way to go, then finds a way if it has chosen none that is open."""
    came_by, machine = enemy.heading, enemy.machine
    if enemy.errand is not None and enemy.errand_tick == world.clock:
        if maze.navigator.has_arrived(enemy, enemy.errand):
            return False
        head_for(maze, enemy, enemy.errand)
    elif enemy.wish and maze.can_go(enemy, enemy.wish):
        maze.turn(enemy, enemy.wish)
    elif not (maze.corridors.straight[enemy.node] and is_clear(maze, enemy)):
        enemy.wish = None
        machine.handle(enemy, world, JUNCTION)
    for event in (DOOR, WALL):
        if has_stopped(enemy):
            return False
        if is_clear(maze, enemy):
            return True
        ahead = maze.corridors.beyond(enemy.cell, enemy.heading)
        if event == WALL or ahead in maze.shut:
            machine.handle(enemy, world, event, ahead)
    return not has_stopped(enemy) and _take_any_way(maze, enemy, came_by)


def _take_any_way(maze: "Maze", enemy: Enemy, came_by: Direction) -> bool:
    back = BACK[came_by]
    for way in (enemy.heading, came_by, *(each for each in DIRECTIONS if each != back), back):
        enemy.heading = way
        if is_clear(maze, enemy):
            return True
    enemy.heading = came_by
    return False


def head_for(
    maze: "Maze", enemy: Enemy, target: Cell | Body, via: tuple[Direction, ...] = ()
) -> None:
    if way := maze.navigator.first_step(enemy, target, via, maze.barred(enemy)):
        maze.leave_by(enemy, way)
    else:
        steer(maze, enemy, target if isinstance(target, tuple) else target.cell)


def steer(maze: "Maze", enemy: Enemy, target: Cell, avoid: tuple[Direction, ...] = ()) -> None:
    """Takes the way on whose next tile is nearest the target as the crow flies."""
    enemy.target, enemy.via = target, None
    ways = maze.ways_on(enemy)
    if len(ways) > 1:
        cells, exits = maze.corridors.cells, maze.corridors.exits[maze.next_centre(enemy)]

        def rank(way: Direction) -> tuple[bool, int]:
            x, y = cells[exits[way]]
            x, y = x - target[0], y - target[1]
            return way in avoid, x * x + y * y

        ways.sort(key=rank)
    if ways:
        maze.turn(enemy, ways[0])
