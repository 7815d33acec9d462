import asyncio


async def cook(dish, seconds):
    await asyncio.sleep(seconds)
    print(dish)


async def main():
    await asyncio.gather(cook("soup", 0.2), cook(input("Dish: "), 0.01))


asyncio.run(main())
