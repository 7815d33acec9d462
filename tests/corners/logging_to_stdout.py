import logging
import sys

logging.basicConfig(stream=sys.stdout, level="INFO", format="%(levelname)s %(filename)s:%(lineno)d %(name)s %(message)s")
logging.getLogger(__name__).info("got %s", input("Word: "))
logging.debug("hidden")
